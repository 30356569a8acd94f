package kinora.services.audio.internal.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import kinora.services.audio.SampleStream;
import kinora.services.audio.internal.recording.EncodedSound;
import kinora.services.audio.internal.recording.MusicTrack;
import kinora.services.audio.internal.recording.SampleLayout;

/** One reading of a WAV file of PCM or float samples. */
record Wav(Wav.Format format, ByteBuffer data) implements SampleStream {
  private static final int PCM = 1;
  private static final int FLOAT = 3;
  private static final int EXTENSIBLE = 0xFFFE;

  /** A program that writes to a pipe cannot go back, and leaves a length near 2^31 or 2^32. */
  private static final long UNKNOWN_LENGTH = 0x7FFF0000L;

  /** What a format chunk says. A sample's {@code width} is in bytes. */
  record Format(SampleLayout layout, int width, boolean floats) {}

  static EncodedSound open(byte[] file) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    Format format = null;
    for (int at = 12; at + 8 <= file.length; ) {
      long length = Integer.toUnsignedLong(bytes.getInt(at + 4));
      int left = file.length - at - 8;
      boolean data = SoundFiles.holds(file, at, "data");
      if (data && length >= UNKNOWN_LENGTH) {
        length = left;
      } else if (data && length == 0 && left > 0) {
        throw new IOException("its header gives no length for its samples; save it again");
      } else if (length > left) {
        throw new IOException(
            "it is cut short: a chunk of " + length + " bytes has only " + left + " of them");
      }
      ByteBuffer chunk = bytes.slice(at + 8, (int) length).order(ByteOrder.LITTLE_ENDIAN);
      if (data) {
        if (format != null) {
          return wholeFrames(format, chunk);
        }
        break;
      }
      if (format == null && SoundFiles.holds(file, at, "fmt ") && length >= 16) {
        format = readFormat(chunk);
      }
      at += 8 + (int) (length + (length & 1));
    }
    throw new IOException("it has no format chunk followed by a data chunk");
  }

  private static EncodedSound wholeFrames(Format format, ByteBuffer data) {
    int channels = format.layout.channels();
    int samples = data.limit() / format.width / channels * channels;
    var track =
        new MusicTrack(
            format.layout, () -> new Wav(format, data.slice(0, samples * format.width)), samples);
    return new EncodedSound(track, samples);
  }

  private static Format readFormat(ByteBuffer chunk) throws IOException {
    int code = chunk.getChar(0);
    int channels = chunk.getChar(2);
    int frameBytes = chunk.getChar(12);
    // Fewer valid bits lie at the top of their container, so it can be read whole.
    int bits = chunk.getChar(14);
    if (code == EXTENSIBLE && chunk.limit() >= 40) {
      code = chunk.getChar(24);
    }
    if (!(code == PCM && bits >= 8 && bits <= 32)
        && !(code == FLOAT && (bits == 32 || bits == 64))) {
      throw new IOException(
          "its encoding (%d, with %d bits) is not PCM of 8 to 32 bits or float; save it as PCM"
              .formatted(code, bits));
    }
    int width = (bits + 7) / 8;
    if (frameBytes != channels * width) {
      throw new IOException(
          "its block alignment is %d bytes, but %d channels of %d bits take %d; save it again"
              .formatted(frameBytes, channels, bits, channels * width));
    }
    return new Format(new SampleLayout(chunk.getInt(4), channels), width, code == FLOAT);
  }

  @Override
  public long skip(long samples) {
    int count = (int) Math.min(samples, data.remaining() / format.width);
    data.position(data.position() + count * format.width);
    return count;
  }

  /** Scales by a power of two, which is exact. */
  @Override
  public int read(float[] block) {
    int width = format.width;
    int count = Math.min(block.length, data.remaining() / width);
    var raw = new byte[count * width];
    data.get(raw);
    for (int i = 0; i < count; i++) {
      long top = 0;
      for (int b = 0; b < width; b++) {
        top = top >>> 8 | (long) raw[i * width + b] << 56;
      }
      if (format.floats) {
        block[i] =
            width == 4
                ? Float.intBitsToFloat((int) (top >> 32))
                : (float) Double.longBitsToDouble(top);
      } else {
        block[i] = (float) (width == 1 ? top ^ Long.MIN_VALUE : top) * 0x1p-63f;
      }
    }
    return count == 0 ? -1 : count;
  }
}
