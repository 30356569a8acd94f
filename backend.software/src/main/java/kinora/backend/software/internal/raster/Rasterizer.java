package kinora.backend.software.internal.raster;

import java.util.function.IntConsumer;
import java.util.function.Supplier;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.platform.SoftwarePlatform;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.internal.drawlist.FrameMeter.Activity;
import kinora.engine.api.internal.drawlist.RecordedDrawList;
import kinora.engine.api.internal.drawlist.RecordedDrawList.Portion;
import org.jspecify.annotations.Nullable;

/**
 * Draws lists into arrays of pixels. The pixels are the same whatever the number of threads and
 * whichever kernels are used, and although only what differs from the last frame is drawn. One
 * thread uses a rasterizer at a time.
 */
public final class Rasterizer implements AutoCloseable {
  private final Bins bins = new Bins();
  private final Binner binner = new Binner(bins);
  private final KeptTargets targets = new KeptTargets();
  private final ChangeTracker tracker = new ChangeTracker(targets::version);
  private final PassRunner passes = new PassRunner(this, targets);
  private final SoftwarePlatform.Workers workers;

  /** There are none unless the last frame had a debug overlay. */
  private @Nullable OverlaySheets sheets;

  // What the workers are working on: a pass, or else the bins.
  private @Nullable Pass pass;
  private int passRows;
  private int[] frame = {};
  private boolean transparent;
  private Tiles changed = tracker.lastChanges();
  private final int[] changedBands = new int[DrawList.MAX_SIZE / Band.HEIGHT + 1];

  public Rasterizer(SoftwarePlatform platform) {
    Supplier<Kernels> kernels = platform.kernels();
    workers = platform.workers(() -> newPainter(kernels.get()));
  }

  /**
   * Draws a list that is not empty in width or height, its passes first.
   *
   * @param pixels receives {@code width * height} premultiplied {@code 0xAARRGGBB} pixels, top row
   *     first. If it is the last frame's array, nothing else may have written to it.
   */
  public void draw(DrawList list, int[] pixels) {
    try {
      list.replayPasses(passes);
      if (((RecordedDrawList) list).hasOverlay()) {
        paintApart((RecordedDrawList) list, pixels);
      } else {
        sheets = null;
        paint(list, pixels, tracker);
      }
    } catch (RuntimeException | Error e) {
      sheets = null;
      tracker.forget();
      targets.forget();
      throw e;
    }
    targets.endFrame();
    binner.endFrame();
  }

  private void paintApart(RecordedDrawList list, int[] pixels) {
    OverlaySheets apart = sheets != null && sheets.fits(list) ? sheets : new OverlaySheets(list);
    sheets = apart;
    try {
      list.portion = Portion.GAME;
      paint(list, apart.game, tracker);
      Activity outer = list.meter.turnTo(Activity.OVERLAY);
      list.portion = Portion.OVERLAY;
      paint(list, apart.overlay, apart.overlayTracker);
      apart.combine(tracker.lastChanges(), pixels);
      list.meter.turnTo(outer);
    } finally {
      list.portion = Portion.WHOLE;
    }
  }

  /** Reports rectangles that hold every pixel which the last frame changed. */
  public void changes(Bitmap.Regions regions) {
    (sheets == null ? tracker.lastChanges() : sheets.changed).enclose(regions);
  }

  /** Draws a list's operations where they have changed, and returns whether any had. */
  boolean paint(DrawList list, int[] pixels, ChangeTracker history) {
    pass = null;
    frame = pixels;
    transparent = list.isTransparent();
    changed = history.changes(list, pixels);
    int count = 0;
    for (int band = 0; band < changed.bands; band++) {
      if (changed.inBand(band) != 0) {
        changedBands[count++] = band;
      }
    }
    if (count > 0) {
      binner.bin(list, changed.bands);
      sortByWork(count);
      workers.run(count);
    }
    return count > 0;
  }

  /** Has the busiest bands begun first, so that no thread waits long for the last. */
  private void sortByWork(int count) {
    for (int i = 1; i < count; i++) {
      int band = changedBands[i];
      int at = i;
      for (; at > 0 && bins.size(changedBands[at - 1]) > bins.size(band); at--) {
        changedBands[at] = changedBands[at - 1];
      }
      changedBands[at] = band;
    }
  }

  /** Runs a pass, giving a thread so many of its target's rows at a time. */
  void run(Pass next, int rows) {
    pass = next;
    passRows = rows;
    workers.run((next.height + rows - 1) / rows);
  }

  /** Returns what draws the band of a given index, in memory of its own. */
  private IntConsumer newPainter(Kernels kernels) {
    var band = new Band(kernels);
    return index -> work(band, index);
  }

  private void work(Band band, int index) {
    try {
      if (pass == null) {
        band.draw(bins, changedBands[index], frame, changed, transparent);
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
