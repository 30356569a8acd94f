package kinora.services.audio.internal.mixer;

import static java.lang.System.Logger.Level.WARNING;
import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import kinora.engine.api.internal.check.Require;
import kinora.services.audio.SampleStream;
import kinora.services.audio.internal.recording.LoopPoints;
import kinora.services.audio.internal.recording.MusicTrack;
import org.jspecify.annotations.Nullable;

/**
 * Gives music's samples in the order in which they are played. A stream only goes forwards, so each
 * loop and each seek opens another. Places count the samples of all channels.
 */
final class MusicReader implements AutoCloseable {
  /** Passing over much of a stream that cannot skip takes several calls, and holds up no voice. */
  private static final int MOST_READS = 32;

  private static final float[] NONE = {};

  private final MusicTrack track;
  private final long loopStart;
  private final long loopEnd;
  private final float[] block = new float[4096];
  private @Nullable SampleStream stream;

  /** The place of the stream's next sample. */
  private long at;

  /** The first place to give. After a seek it may lie some loops past the end. */
  private long wanted;

  /** Where the last stream that was read to its end had that. */
  private long length = Long.MAX_VALUE;

  private boolean exhausted;

  MusicReader(MusicTrack track) {
    this.track = track;
    LoopPoints loop = requireNonNullElse(track.loop(), LoopPoints.WHOLE);
    loopStart = placeAt(loop.start());
    loopEnd = placeAt(loop.end());
  }

  long placeAt(double seconds) {
    return track.layout().frameAt(seconds) * track.channels();
  }

  void seek(long place) {
    close();
    wanted = place;
    exhausted = false;
  }

  boolean isExhausted() {
    return exhausted;
  }

  /** Returns the next samples, which are none at the end or while the stream lags. */
  float[] read(boolean looping) {
    for (int reads = 0; reads < MOST_READS && !exhausted; reads++) {
      int count = (stream == null ? open(looping) : stream).read(block);
      if (count == 0) {
        break;
      }
      if (count < 0) {
        endStream(looping);
      } else {
        float[] kept = keep(count, looping);
        if (kept.length > 0) {
          return kept;
        }
      }
    }
    return NONE;
  }

  private SampleStream open(boolean looping) {
    long end = Math.min(loopEnd, length);
    if (looping && wanted >= end && end > loopStart) {
      wanted = loopStart + (wanted - loopStart) % (end - loopStart);
    }
    SampleStream opened = track.opener().get();
    stream = opened;
    at = wanted == 0 ? 0 : Require.between("what a stream skips", opened.skip(wanted), 0, wanted);
    return opened;
  }

  /** Returns what is wanted of a block that has just been read. */
  private float[] keep(int count, boolean looping) {
    long start = at;
    at += count;
    long from = Math.max(start, wanted);
    long to = at;
    if (looping && start < loopEnd && at >= loopEnd) {
      to = loopEnd;
      seek(loopStart);
    }
    return from < to ? Arrays.copyOfRange(block, (int) (from - start), (int) (to - start)) : NONE;
  }

  private void endStream(boolean looping) {
    length = at;
    seek(wanted > length ? wanted : loopStart);
    // A loop's points may hold nothing of this stream, or have been passed while it did not loop.
    exhausted = !looping || length <= loopStart || length > loopEnd;
  }

  @Override
  public void close() {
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
}
