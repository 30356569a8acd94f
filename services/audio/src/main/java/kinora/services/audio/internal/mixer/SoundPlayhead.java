package kinora.services.audio.internal.mixer;

import kinora.services.audio.internal.platform.SoundSource;
import kinora.services.audio.internal.recording.LoopedPcm;

/** A place in a sound, all of which the device holds. */
final class SoundPlayhead extends VoicePlayhead {
  private final LoopedPcm sound;
  private final int rate;
  private final int frames;
  private final int loopFrames;
  private boolean attached;
  private double loops;
  private double loopsBeforeSource;

  /** The frame of the sound that is being played, with a fraction. */
  private double frame;

  SoundPlayhead(LoopedPcm sound) {
    this.sound = sound;
    rate = sound.pcm().layout().sampleRate();
    frames = sound.pcm().frames();
    loopFrames = sound.loopEnd() - sound.loopStart();
  }

  @Override
  boolean feed(SoundSource source, boolean looping) {
    if (attached) {
      frame = source.offset() * rate;
      loops = loopsBeforeSource + source.loops();
    } else if (frame < frames) {
      source.attach(sound, (int) frame);
      attached = true;
      loopsBeforeSource = loops;
    }
    if (!attached || source.hasStopped()) {
      frame = frames;
      return false;
    }
    source.setLooping(looping);
    return true;
  }

  @Override
  boolean skip(double seconds, boolean looping) {
    move(seconds * rate, looping);
    return frame < frames;
  }

  @Override
  void seek(double seconds, boolean looping) {
    detach();
    loops = 0;
    frame = 0;
    move(Math.rint(seconds * rate), looping);
  }

  private void move(double by, boolean looping) {
    boolean goesBack = looping && frame < sound.loopEnd() && frame + by >= sound.loopEnd();
    frame += by;
    if (goesBack) {
      double passes = Math.floor((frame - sound.loopStart()) / loopFrames);
      loops += passes;
      frame = Math.max(sound.loopStart(), frame - passes * loopFrames);
    }
    frame = Math.min(frame, frames);
  }

  @Override
  double position() {
    return (loops * loopFrames + frame) / rate;
  }

  @Override
  void detach() {
    super.detach();
    attached = false;
  }
}
