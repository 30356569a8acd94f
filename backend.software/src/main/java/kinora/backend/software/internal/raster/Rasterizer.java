package kinora.backend.software.internal.raster;

import java.util.function.IntConsumer;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.platform.SoftwarePlatform;
import kinora.engine.api.backend.DrawList;
import org.jspecify.annotations.Nullable;

/**
 * Draws lists into arrays of pixels. The pixels are the same whatever the number of threads and
 * whichever kernels are used. One thread uses a rasterizer at a time.
 */
public final class Rasterizer implements AutoCloseable {
  private final Bins bins = new Bins();
  private final Binner binner = new Binner(bins);
  private final PassRunner passes = new PassRunner(this);
  private final SoftwarePlatform.Workers workers;
  private final SoftwarePlatform.KernelChoice choice;
  private Kernels kernels = Kernels.SCALAR;
  private long nanosSpent;
  private boolean rich;

  // What the workers are working on: a pass, or else the bins.
  private @Nullable Pass pass;
  private int passRows;
  private int[] frame = {};
  private int width;
  private int height;

  public Rasterizer(SoftwarePlatform platform) {
    workers = platform.workers(this::newPainter);
    choice = platform.kernels();
  }

  /**
   * Draws a list that is not empty in width or height, its passes first.
   *
   * @param pixels receives {@code width * height} premultiplied {@code 0xAARRGGBB} pixels, top row
   *     first, and is never read
   */
  public void draw(DrawList list, int[] pixels) {
    long start = System.nanoTime();
    kernels = choice.pick(nanosSpent, rich || binner.hasShaded());
    list.replayPasses(passes);
    paint(list, pixels);
    binner.endFrame();
    nanosSpent += System.nanoTime() - start;
  }

  /** Draws a list's operations. */
  void paint(DrawList list, int[] pixels) {
    pass = null;
    frame = pixels;
    width = list.width();
    height = list.height();
    int bands = (height + Band.HEIGHT - 1) / Band.HEIGHT;
    binner.bin(list, bands);
    workers.run(bands);
  }

  /** Runs a pass, giving a thread so many of its target's rows at a time. */
  void run(Pass next, int rows) {
    rich = true;
    pass = next;
    passRows = rows;
    workers.run((next.height + rows - 1) / rows);
  }

  /** Returns what draws the band of a given index, in memory of its own. */
  private IntConsumer newPainter() {
    var band = new Band();
    return index -> work(band, index);
  }

  private void work(Band band, int index) {
    band.kernels = kernels;
    try {
      if (pass == null) {
        band.draw(bins, index, frame, width, height);
      } else {
        int y = index * passRows;
        pass.run(band, y, Math.min(passRows, pass.height - y));
      }
    } catch (RuntimeException | Error e) {
      band.discard();
      throw e;
    }
  }

  /** Ends the helper threads. Closing twice is harmless. */
  @Override
  public void close() {
    workers.close();
  }
}
