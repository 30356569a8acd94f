package kinora.backend.software.internal.raster;

import java.util.concurrent.TimeUnit;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.kernel.Warmup;
import kinora.engine.api.backend.DrawList;
import org.jspecify.annotations.Nullable;

/**
 * Draws lists into arrays of pixels. The pixels are the same whatever the number of threads and
 * whichever kernels are used. One thread uses a rasterizer at a time.
 */
public final class Rasterizer implements AutoCloseable {
  private static final int MAX_THREADS = 256;

  /** A program that draws for less time than this, as most tests do, is spared the compiling. */
  private static final long WORTH_WARMING = TimeUnit.MILLISECONDS.toNanos(250);

  private final Bins bins = new Bins();
  private final Binner binner = new Binner(bins);
  private final PassRunner passes = new PassRunner(this);
  private final BandWorkers crew;
  private final Choice choice;
  private Kernels kernels = Kernels.SCALAR;
  private long nanosSpent;
  private boolean rich;

  // What the crew is working on: a pass, or else the bins.
  private @Nullable Pass pass;
  private int passRows;
  private int[] frame = {};
  private int width;
  private int height;

  /** Picks each frame's kernels. */
  interface Choice {
    /** Takes the time spent on drawing so far, and whether any of it was effects or meshes. */
    Kernels pick(long nanosSpent, boolean rich);
  }

  Rasterizer(int threads, Choice choice) {
    this.choice = choice;
    crew = new BandWorkers(threads, this::work);
  }

  /**
   * Creates a rasterizer as the system properties {@code kinora.software.threads} and {@code
   * kinora.software.simd} ask.
   */
  public static Rasterizer create() {
    int threads = threads();
    String simd = System.getProperty("kinora.software.simd", "auto");
    return switch (simd) {
      case "auto" -> new Rasterizer(threads, Rasterizer::warmest);
      case "false" -> new Rasterizer(threads, (spent, rich) -> Kernels.SCALAR);
      case "true" -> {
        Warmup.finish(false);
        yield new Rasterizer(threads, Rasterizer::warmed);
      }
      default ->
          throw new IllegalArgumentException(
              "kinora.software.simd must be auto, true or false, but is \"%s\"".formatted(simd));
    };
  }

  private static Kernels warmest(long nanosSpent, boolean rich) {
    if (nanosSpent > WORTH_WARMING) {
      Warmup.start(rich);
    }
    return Warmup.best();
  }

  private static Kernels warmed(long nanosSpent, boolean rich) {
    Warmup.finish(rich);
    return Warmup.best();
  }

  private static int threads() {
    String value = System.getProperty("kinora.software.threads");
    if (value == null) {
      return Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);
    }
    int threads = value.matches("[0-9]{1,3}") ? Integer.parseInt(value) : 0;
    if (threads < 1 || threads > MAX_THREADS) {
      throw new IllegalArgumentException(
          "kinora.software.threads must be a whole number from 1 to %d, but is \"%s\""
              .formatted(MAX_THREADS, value));
    }
    return threads;
  }

  /**
   * Draws a list, its passes first.
   *
   * @param pixels receives {@code width * height} premultiplied {@code 0xAARRGGBB} pixels, top row
   *     first, and is never read
   */
  public void draw(DrawList list, int[] pixels) {
    int size = list.width() * list.height();
    if (pixels.length < size) {
      throw new IllegalArgumentException(
          "a %d x %d frame needs %d pixels, but the array holds %d"
              .formatted(list.width(), list.height(), size, pixels.length));
    }
    if (size > 0) {
      long start = System.nanoTime();
      kernels = choice.pick(nanosSpent, rich || binner.hasShaded());
      list.replayPasses(passes);
      paint(list, pixels);
      binner.endFrame();
      nanosSpent += System.nanoTime() - start;
    }
  }

  /** Draws a list's operations. */
  void paint(DrawList list, int[] pixels) {
    pass = null;
    frame = pixels;
    width = list.width();
    height = list.height();
    int bands = (height + Band.HEIGHT - 1) / Band.HEIGHT;
    binner.bin(list, bands);
    crew.run(bands);
  }

  /** Runs a pass, giving a thread so many of its target's rows at a time. */
  void run(Pass next, int rows) {
    rich = true;
    pass = next;
    passRows = rows;
    crew.run((next.height + rows - 1) / rows);
  }

  private void work(Band band, int index) {
    band.kernels = kernels;
    if (pass == null) {
      band.draw(bins, index, frame, width, height);
    } else {
      int y = index * passRows;
      pass.run(band, y, Math.min(passRows, pass.height - y));
    }
  }

  /** Ends the helper threads. Closing twice is harmless. */
  @Override
  public void close() {
    crew.close();
  }
}
