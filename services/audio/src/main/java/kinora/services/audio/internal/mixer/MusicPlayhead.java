package kinora.services.audio.internal.mixer;

import static java.lang.System.Logger.Level.WARNING;

import java.util.Arrays;
import kinora.services.audio.SampleStream;
import kinora.services.audio.internal.platform.SoundSource;
import kinora.services.audio.internal.recording.MusicTrack;
import kinora.services.audio.internal.recording.Pcm;
import org.jspecify.annotations.Nullable;

/** A place in music, which is read a little ahead of what is heard. */
final class MusicPlayhead extends VoicePlayhead {
  private final MusicTrack track;
  private final float[] block = new float[4096];
  private @Nullable SampleStream stream;
  private boolean streamGaveSamples;
  private boolean exhausted;
  private long samplesRead;
  private double position;

  MusicPlayhead(MusicTrack track) {
    this.track = track;
  }

  @Override
  boolean feed(SoundSource source, boolean looping) {
    source.dequeue();
    while (source.queued() < source.lead()) {
      int count = read(looping);
      if (count == 0) {
        break;
      }
      source.enqueue(new Pcm(track.layout(), Arrays.copyOf(block, count)));
    }
    position = Math.max(position, secondsRead() - source.queued() + source.offset());
    return !exhausted || source.queued() > 0;
  }

  @Override
  boolean skip(double seconds, boolean looping) {
    position += seconds;
    while (secondsRead() <= position) {
      if (read(looping) == 0) {
        position = secondsRead();
        return !exhausted;
      }
    }
    return true;
  }

  /** Returns the samples put in the block, which are none at the end or while the stream lags. */
  private int read(boolean looping) {
    while (!exhausted) {
      if (stream == null) {
        stream = track.opener().get();
        streamGaveSamples = false;
      }
      int count = stream.read(block);
      if (count >= 0) {
        streamGaveSamples |= count > 0;
        samplesRead += count;
        return count;
      }
      closeStream();
      exhausted = !looping || !streamGaveSamples;
    }
    return 0;
  }

  private double secondsRead() {
    return track.layout().seconds(samplesRead);
  }

  @Override
  double position() {
    return position;
  }

  private void closeStream() {
    SampleStream closing = stream;
    stream = null;
    try {
      if (closing != null) {
        closing.close();
      }
    } catch (RuntimeException e) {
      System.getLogger("kinora.audio").log(WARNING, "A stream of music failed to close", e);
    }
  }

  @Override
  public void close() {
    super.close();
    closeStream();
  }
}
