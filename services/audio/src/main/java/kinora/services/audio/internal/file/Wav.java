package kinora.services.audio.internal.recording;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioFormat.Encoding;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import kinora.services.audio.SampleStream;

/** A WAV file, read by the JDK after the checks that it leaves out. */
final class Wav implements EncodedSound {
  private static final int EXTENSIBLE = 0xFFFE;

  /** A program that writes to a pipe cannot go back, and leaves a length near 2^31 or 2^32. */
  private static final long UNKNOWN_LENGTH = 0x7FFF0000L;

  private final byte[] file;
  private final SampleLayout layout;
  private final long samples;

  Wav(byte[] file) throws IOException {
    this.file = file;
    checkChunks(ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN));
    try (AudioInputStream in = read()) {
      AudioFormat format = in.getFormat();
      layout = new SampleLayout((int) format.getSampleRate(), format.getChannels());
      samples = in.getFrameLength() * format.getChannels();
    }
  }

  private void checkChunks(ByteBuffer bytes) throws IOException {
    bytes.putInt(4, file.length - 8);
    boolean formatSeen = false;
    for (int at = 12; at + 8 <= file.length; ) {
      long length = Integer.toUnsignedLong(bytes.getInt(at + 4));
      int left = file.length - at - 8;
      boolean data = EncodedSound.holds(file, at, "data");
      if (data && length >= UNKNOWN_LENGTH) {
        bytes.putInt(at + 4, left);
      } else if (data && length == 0 && left > 0) {
        throw new IOException("its header gives no length for its samples; save it again");
      } else if (length > left) {
        throw new IOException(
            "it is cut short: a chunk of " + length + " bytes has only " + left + " of them");
      }
      if (data) {
        if (formatSeen) {
          return;
        }
        break;
      }
      if (EncodedSound.holds(file, at, "fmt ") && length >= 16) {
        checkFormat(bytes.slice(at + 8, (int) length).order(ByteOrder.LITTLE_ENDIAN));
        formatSeen = true;
      }
      at += 8 + (int) (length + (length & 1));
    }
    throw new IOException("it has no format chunk followed by a data chunk");
  }

  private static void checkFormat(ByteBuffer format) throws IOException {
    int code = format.getChar(0);
    int channels = format.getChar(2);
    int frameBytes = format.getChar(12);
    int bits = format.getChar(14);
    if (code == EXTENSIBLE && format.limit() >= 40) {
      code = format.getChar(24);
      // Fewer valid bits lie at the top of their container, so it can be read whole.
      format.putChar(18, (char) bits);
    }
    if (!(code == 1 && bits >= 8 && bits <= 32) && !(code == 3 && (bits == 32 || bits == 64))) {
      throw new IOException(
          "its encoding (%d, with %d bits) is not PCM of 8 to 32 bits or float; save it as PCM"
              .formatted(code, bits));
    }
    int expected = channels * ((bits + 7) / 8);
    if (frameBytes != expected) {
      throw new IOException(
          "its block alignment is %d bytes, but %d channels of %d bits take %d; save it again"
              .formatted(frameBytes, channels, bits, expected));
    }
  }

  private AudioInputStream read() throws IOException {
    try {
      return AudioSystem.getAudioInputStream(new ByteArrayInputStream(file));
    } catch (UnsupportedAudioFileException e) {
      throw new IOException("its WAV header is not valid; save it again", e);
    }
  }

  @Override
  public SampleLayout layout() {
    return layout;
  }

  @Override
  public long samples() {
    return samples;
  }

  @Override
  public SampleStream open() {
    try {
      AudioInputStream in = read();
      return block -> convert(in, block);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Scales by a power of two, which is exact; the JDK's own converter does not. */
  private static int convert(AudioInputStream in, float[] block) {
    AudioFormat format = in.getFormat();
    int width = format.getFrameSize() / format.getChannels();
    var raw = new byte[block.length * width];
    int count;
    try {
      count = in.readNBytes(raw, 0, raw.length) / width;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    boolean floats = format.getEncoding().equals(Encoding.PCM_FLOAT);
    for (int i = 0; i < count; i++) {
      long top = 0;
      for (int b = 0; b < width; b++) {
        top = top >>> 8 | (long) raw[i * width + b] << 56;
      }
      if (floats) {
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
