package kinora.bench.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.function.Supplier;

/** The frames that one build drew, carried out of its JVM in a file to be held beside another's. */
public final class Pictures {
  static final Pictures NONE = new Pictures(new int[0]);

  private static final String PROPERTY = "kinora.bench.pictures";

  /** The mean difference, in levels, that leaves room for pixels corrected since a release. */
  private static final double TOLERANCE = 0.5;

  private final int[] argb;

  public Pictures(int[] argb) {
    this.argb = argb;
  }

  /** Returns the JVM option that makes {@link #leave} write to a file. */
  public static String optionFor(Path file) {
    return "-D" + PROPERTY + "=" + file;
  }

  /** Draws two frames and leaves them for the JVM that started this one, if it asked for them. */
  public static void leave(Supplier<int[]> nextFrame) {
    String file = System.getProperty(PROPERTY);
    for (int frame = 0; file != null && frame < 2; frame++) {
      int[] pixels = nextFrame.get();
      ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * pixels.length);
      bytes.asIntBuffer().put(pixels);
      try {
        Files.write(Path.of(file), bytes.array(), StandardOpenOption.APPEND);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Returns what has been left in a file, which may be nothing. */
  public static Pictures read(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    int[] argb = new int[bytes.length / Integer.BYTES];
    ByteBuffer.wrap(bytes).asIntBuffer().get(argb);
    return new Pictures(argb);
  }

  void checkAgainst(Pictures other, String what) {
    checkAgainst(other, what, TOLERANCE);
  }

  /** Throws if the two differ by more than so many levels, in the mean. */
  public void checkAgainst(Pictures other, String what, double tolerance) {
    if (argb.length != other.argb.length) {
      throw new IllegalStateException(
          "%s shows %d pixels, not %d".formatted(what, other.argb.length, argb.length));
    }
    long sum = 0;
    for (int i = 0; i < argb.length; i++) {
      for (int shift = 0; shift < 24; shift += 8) {
        sum += Math.abs((argb[i] >> shift & 255) - (other.argb[i] >> shift & 255));
      }
    }
    double error = sum / (3.0 * Math.max(1, argb.length));
    if (error > tolerance) {
      throw new IllegalStateException(
          String.format(
              Locale.ROOT, "%s is another scene: it differs by %.2f levels", what, error));
    }
  }
}
