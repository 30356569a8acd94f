package kinora.services.audio.internal.mixer;

import kinora.services.audio.internal.platform.SoundSource;
import kinora.services.audio.internal.recording.MusicTrack;
import kinora.services.audio.internal.recording.Pcm;

/** A place in music, which is read a little ahead of what is heard. */
final class MusicPlayhead extends VoicePlayhead {
  /** Starting in mid-wave would click, so a seek rises over so many frames, as a sound's does. */
  private static final int RISE_FRAMES = 64;

  private final MusicTrack track;
  private final MusicReader reader;
  private long samplesRead;
  private long soughtSample;
  private double position;

  MusicPlayhead(MusicTrack track) {
    this.track = track;
    reader = new MusicReader(track);
  }

  @Override
  boolean feed(SoundSource source, boolean looping) {
    source.dequeue();
    while (source.queued() < source.lead()) {
      float[] block = read(looping);
      if (block.length == 0) {
        break;
      }
      source.enqueue(new Pcm(track.layout(), block));
    }
    position = Math.max(position, secondsRead() - source.queued() + source.offset());
    return !reader.isExhausted() || source.queued() > 0;
  }

  @Override
  boolean skip(double seconds, boolean looping) {
    position += seconds;
    while (secondsRead() <= position) {
      if (read(looping).length == 0) {
        position = secondsRead();
        return !reader.isExhausted();
      }
    }
    return true;
  }

  @Override
  void seek(double seconds, boolean looping) {
    detach();
    double last = looping ? seconds : track.duration().orElse(seconds);
    soughtSample = reader.placeAt(Math.min(seconds, last));
    reader.seek(soughtSample);
    samplesRead = soughtSample;
    position = secondsRead();
  }

  private float[] read(boolean looping) {
    float[] block = reader.read(looping);
    for (int i = 0; soughtSample > 0 && i < block.length; i++) {
      long frame = (samplesRead - soughtSample + i) / track.channels();
      if (frame >= RISE_FRAMES) {
        break;
      }
      block[i] *= (float) frame / RISE_FRAMES;
    }
    samplesRead += block.length;
    return block;
  }

  private double secondsRead() {
    return track.layout().seconds(samplesRead);
  }

  @Override
  double position() {
    return position;
  }

  @Override
  public void close() {
    super.close();
    reader.close();
  }
}
