package kinora.services.audio.internal.mixer;

import kinora.services.audio.internal.platform.SoundSource;
import kinora.services.audio.internal.recording.Pcm;

/** A place in a sound, all of which the device holds. */
final class SoundPlayhead extends VoicePlayhead {
  private final Pcm pcm;
  private boolean attached;
  private double loops;
  private double offset;

  SoundPlayhead(Pcm pcm) {
    this.pcm = pcm;
  }

  @Override
  boolean feed(SoundSource source, boolean looping) {
    if (pcm.samples().length == 0 || source.hasStopped()) {
      offset = pcm.duration();
      return false;
    }
    if (attached) {
      double now = source.offset();
      loops += looping && now < offset - 1e-3 ? 1 : 0;
      offset = now;
    } else {
      source.attach(pcm, offset);
      attached = true;
    }
    source.setLooping(looping);
    return true;
  }

  @Override
  boolean skip(double seconds, boolean looping) {
    double duration = pcm.duration();
    offset += seconds;
    if (looping && duration > 0) {
      loops += Math.floor(offset / duration);
      offset %= duration;
    }
    offset = Math.min(offset, duration);
    return offset < duration;
  }

  @Override
  double position() {
    return loops * pcm.duration() + offset;
  }

  @Override
  void detach() {
    super.detach();
    attached = false;
  }
}
