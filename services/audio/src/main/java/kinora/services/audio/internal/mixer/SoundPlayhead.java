package kinora.services.audio.internal.mixer;

import kinora.services.audio.internal.platform.SoundSource;
import kinora.services.audio.internal.recording.Pcm;

/** A place in a sound, all of which the device holds. */
final class SoundPlayhead extends VoicePlayhead {
  private final Pcm pcm;
  private boolean attached;
  private double loops;
  private double loopsBeforeSource;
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
      double played = source.offset();
      // The very end belongs to the pass that it ends.
      double passes = Math.max(0, Math.ceil(played / pcm.duration() - 1e-6) - 1);
      loops = loopsBeforeSource + passes;
      offset = played - passes * pcm.duration();
    } else {
      source.attach(pcm, offset);
      attached = true;
      loopsBeforeSource = loops;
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
