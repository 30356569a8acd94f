package kinora.backend.gpu.internal.plan;

import java.util.ArrayList;
import java.util.List;
import kinora.backend.gpu.internal.atlas.RenderTexture;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.backend.gpu.internal.plan.DeviceStep.Action;
import kinora.engine.api.internal.geometry.PixelBox;
import org.jspecify.annotations.Nullable;

/**
 * Orders a frame's draws into as few render passes as it can.
 *
 * <p>The frame is level 0, and the layers nested n deep lie side by side on the sheet of level n.
 * Draws wait on their level until a flush, which gives each level one pass, the deepest first. So a
 * thousand small layers cost one pass more, and not two thousand.
 *
 * <p>Before the frame, level 0 is one page of targets after another, which also lie side by side.
 */
public final class DrawSchedule {
  /** The pixels along a side of a page of targets, unless one target needs more. */
  private static final int PAGE = 2048;

  /** The sheet that ends up holding the picture. */
  public final RenderTexture frame = RenderTexture.drawable();

  private final List<ScratchTexture> scratches = new ArrayList<>();
  private final ObjectPool<ScratchTexture> pages = new ObjectPool<>(this::newScratch);
  private final ObjectPool<Level> levels = new ObjectPool<>(Level::new);
  private final ObjectPool<ScratchTexture> saves = new ObjectPool<>(this::newScratch);
  private final ObjectPool<DeviceStep> steps = new ObjectPool<>(() -> new DeviceStep(frame));
  private final ObjectPool<Draw> draws = new ObjectPool<>(Draw::new);
  private @Nullable ScratchTexture page;
  private int background;

  private final class Level {
    final ScratchTexture scratch = newScratch();
    final List<Draw> waiting = new ArrayList<>();
    boolean needsClearing;

    // The next free place, on a row of layers.
    int x;
    int y;
    int rowHeight;

    void empty() {
      needsClearing = false;
      x = 0;
      y = 0;
      rowHeight = 0;
    }

    /** Moves to the next row if it must, and returns whether the sheet stays within a size. */
    boolean findRoom(int width, int height, int mostWidth, int mostHeight) {
      if (x + width > mostWidth) {
        x = 0;
        y += rowHeight;
        rowHeight = 0;
      }
      return y == 0 || y + height <= mostHeight;
    }

    void occupy(int width, int height, ScratchTexture on, PixelBox place) {
      needsClearing |= x == 0 && y == 0;
      place.set(x, y, x + width, y + height);
      on.require(x + width, y + height);
      x += width;
      rowHeight = Math.max(rowHeight, height);
    }
  }

  public int stepCount() {
    return steps.taken();
  }

  public DeviceStep step(int index) {
    return steps.get(index);
  }

  /** Gives back the sheets that have long been idle. Call it once the steps are recorded. */
  public void endFrame(GpuDriver driver) {
    for (int i = 0; i < scratches.size(); i++) {
      scratches.get(i).endFrame(driver);
    }
  }

  void begin(int width, int height) {
    frame.resize(width, height, 1);
    steps.takeBack();
    draws.takeBack();
    pages.takeBack();
    background = 0;
  }

  /** Finds room for a target, which level 0 then holds, and returns its sheet. */
  RenderTexture placeTarget(int width, int height, PixelBox place) {
    Level level = levels.get(0);
    if (page != null && !level.findRoom(width, height, PAGE, PAGE)) {
      endPage();
    }
    if (page == null) {
      page = pages.take();
      level.empty();
    }
    level.occupy(width, height, page, place);
    return page.sheet;
  }

  /** Finishes the targets placed so far, so that later draws can read them. */
  void endPage() {
    flush(0);
    page = null;
  }

  /** Makes the frame level 0, once the last page has ended. */
  void turnToFrame(int color) {
    levels.get(0).needsClearing = true;
    background = color;
  }

  boolean isFrameUntouched() {
    return page == null && levels.get(0).needsClearing;
  }

  boolean isOpaque(int level) {
    return level == 0 && background >>> 24 == 255;
  }

  /** Changes the opaque colour that the frame starts from. Nothing may have been drawn yet. */
  void setBackground(int color) {
    background = color;
  }

  RenderTexture sheet(int level) {
    if (level > 0) {
      return levels.get(level).scratch.sheet;
    }
    return page == null ? frame : page.sheet;
  }

  /** Returns a new draw, to be filled in, that follows the others on its level. */
  Draw addDraw(int level) {
    Draw draw = draws.take();
    draw.second = null;
    draw.run = null;
    draw.shaded = null;
    levels.get(level).waiting.add(draw);
    return draw;
  }

  /** Finds room on a level for a layer. */
  void placeLayer(int depth, int width, int height, PixelBox place) {
    Level level = levels.get(depth);
    if (!level.findRoom(width, height, frame.width(), frame.height())) {
      flush(depth - 1);
    }
    level.occupy(width, height, level.scratch, place);
  }

  /** Copies an area of a level as it stands, and returns the sheet that holds it at its corner. */
  RenderTexture save(int level, PixelBox area, int slot) {
    flush(level);
    ScratchTexture scratch = saves.get(slot);
    scratch.require(area.width(), area.height());
    DeviceStep step = addStep(Action.COPY, sheet(level));
    step.area.set(area);
    step.destination = scratch.sheet;
    return step.destination;
  }

  /** Turns all that waits into passes, and frees the levels deeper than the one that is open. */
  void flush(int open) {
    for (int depth = levels.made() - 1; depth >= 0; depth--) {
      Level level = levels.get(depth);
      if (level.needsClearing || !level.waiting.isEmpty()) {
        DeviceStep step =
            addStep(level.needsClearing ? Action.START : Action.CONTINUE, sheet(depth));
        step.clearColor = depth == 0 ? background : 0;
        for (int i = 0; i < level.waiting.size(); i++) {
          step.draws.add(level.waiting.get(i));
        }
        level.waiting.clear();
        level.needsClearing = false;
      }
      if (depth > open) {
        level.empty();
      }
    }
  }

  private ScratchTexture newScratch() {
    var scratch = new ScratchTexture();
    scratches.add(scratch);
    return scratch;
  }

  private DeviceStep addStep(Action action, RenderTexture sheet) {
    DeviceStep step = steps.take();
    step.action = action;
    step.sheet = sheet;
    step.draws.clear();
    return step;
  }

  /** A sheet for work within a frame. It grows on demand, and goes when long unused. */
  private static final class ScratchTexture {
    private static final int GRAIN = 256;
    private static final int PATIENCE = 120;

    RenderTexture sheet = RenderTexture.drawable();
    private int idleFrames;

    void require(int width, int height) {
      idleFrames = 0;
      sheet.resize(
          Math.max(sheet.width(), roundUp(width)), Math.max(sheet.height(), roundUp(height)), 1);
    }

    void endFrame(GpuDriver driver) {
      if (sheet.width() >= GRAIN && ++idleFrames > PATIENCE) {
        sheet.retire(driver);
        sheet = RenderTexture.drawable();
      }
    }

    private static int roundUp(int length) {
      return (length + GRAIN - 1) / GRAIN * GRAIN;
    }
  }
}
