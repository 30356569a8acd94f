package kinora.services.audio.internal.vorbis;

import kinora.services.audio.internal.recording.EncodedSound;
import kinora.services.audio.internal.recording.MusicTrack;

/** Opens an Ogg Vorbis stream, and finds which of its frames are to be heard. */
public final class VorbisFile {
  private VorbisFile() {}

  /**
   * Reads the headers and measures the sound, without decoding it. The first and last positions
   * that pages give may cut frames from the start and the end: appendix A of Vorbis I.
   *
   * @throws IllegalArgumentException if the headers are not valid
   */
  public static EncodedSound open(OggStream stream) {
    var headers = new VorbisHeaders(stream);
    long frames = 0;
    int lastLines = 0;
    long origin = 0;
    boolean hasOrigin = false;
    int last = stream.count() - 1;
    for (int i = VorbisHeaders.PACKETS; i <= last; i++) {
      VorbisHeaders.Mode mode = headers.readMode(stream.packet(i));
      if (mode != null) {
        frames += lastLines == 0 ? 0 : (lastLines + mode.block().lines) / 2;
        lastLines = mode.block().lines;
      }
      if (!hasOrigin && frames > 0 && i < last && stream.position(i) >= 0) {
        hasOrigin = true;
        origin = stream.position(i) - frames;
      }
    }
    long start = Math.max(0, -origin);
    long end = stream.position(last) < 0 ? frames : stream.position(last) - origin;
    // An encoder pads by less than two blocks, so a position that cuts more is wrong.
    if (end < start || end > frames || frames - end > 4L * headers.longBlock.lines) {
      end = frames;
    }
    int channels = headers.layout.channels();
    long skipped = start * channels;
    long samples = (end - start) * channels;
    return new EncodedSound(
        new MusicTrack(
            headers.layout, () -> new VorbisStream(stream, headers, skipped, samples), samples),
        samples);
  }
}
