package kinora.backend.gpu.internal.render;

import java.util.List;
import kinora.backend.gpu.internal.atlas.RenderTexture;
import kinora.backend.gpu.internal.driver.DriverTexture;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.backend.gpu.internal.driver.QuadIndices;
import kinora.backend.gpu.internal.plan.DeviceStep;
import kinora.backend.gpu.internal.plan.Draw;
import kinora.backend.gpu.internal.plan.DrawSchedule;
import kinora.backend.gpu.internal.plan.FrameData;
import kinora.backend.gpu.internal.plan.RunPlace;
import kinora.backend.gpu.internal.plan.ShadedBatch;
import kinora.engine.api.internal.geometry.PixelBox;
import org.jspecify.annotations.Nullable;

/** Turns a schedule into a driver's calls, and leaves out those that would change nothing. */
final class StepEncoder {
  /**
   * How far the viewport overhangs its target. Clipping a triangle is slow on some devices, so the
   * scissor cuts those that stick out by less.
   */
  private static final int MARGIN = 128;

  private final GpuDriver driver;
  private final FrameData data;
  private final int[] constants = new int[GpuDriver.CONSTANTS];
  private final DriverTexture[] slots = new DriverTexture[GpuDriver.SLOTS];

  /** Bound when no quad samples, since the shaders always declare textures. */
  private final RenderTexture blank = RenderTexture.sampled(1, 1);

  private int drawCalls;

  StepEncoder(GpuDriver driver, FrameData data) {
    this.driver = driver;
    this.data = data;
  }

  /** Returns the number of draw calls in the last schedule. */
  int drawCalls() {
    return drawCalls;
  }

  void encode(DrawSchedule schedule) {
    drawCalls = 0;
    for (int i = 0; i < schedule.stepCount(); i++) {
      DeviceStep step = schedule.step(i);
      DriverTexture sheet = step.sheet.on(driver);
      if (step.action == DeviceStep.Action.COPY) {
        driver.copy(sheet, step.area, step.destination.on(driver));
      } else {
        encodePass(step, sheet);
      }
    }
  }

  private void encodePass(DeviceStep step, DriverTexture target) {
    List<Draw> draws = step.draws;
    for (int i = 0; i < draws.size(); i++) {
      driver.willSample(orBlank(draws.get(i).sheet));
      driver.willSample(orBlank(draws.get(i).second));
      ShadedBatch shaded = draws.get(i).shaded;
      for (int slot = 0; shaded != null && slot < shaded.slots(); slot++) {
        driver.willSample(orBlank(shaded.sheets[slot]));
      }
    }
    int room = driver.maxImageSize() - Math.max(target.width(), target.height());
    int margin = Math.min(MARGIN, room / 2);
    float scaleX = 2f / (target.width() + 2 * margin);
    float scaleY = 2f / (target.height() + 2 * margin);
    setPair(2, scaleX, scaleY);
    setPair(10, margin * scaleX - 1, margin * scaleY - 1);
    driver.beginPass(target, margin, step.action == DeviceStep.Action.START, step.clearColor);
    Draw last = null;
    Draw bound = null;
    for (int i = 0; i < draws.size(); i++) {
      Draw draw = draws.get(i);
      if (draw.shaded != null) {
        encodeShaded(draw, draw.shaded);
        last = null;
        continue;
      }
      if (last == null || draw.program != last.program || draw.blend != last.blend) {
        driver.use(draw.program, draw.blend);
      }
      last = draw;
      if (bound == null
          || (draw.sheet != null && (draw.sheet != bound.sheet || draw.second != bound.second))) {
        driver.bind(orBlank(draw.sheet), orBlank(draw.second));
        bound = draw;
      }
      encodeDraw(draw, orBlank(draw.sheet));
    }
    driver.endPass();
  }

  private void encodeShaded(Draw draw, ShadedBatch batch) {
    if (!batch.program.isRefused()) {
      driver.use(batch.program, draw.blend);
      for (int slot = 0; slot < batch.slots(); slot++) {
        slots[slot] = orBlank(batch.sheets[slot]);
      }
      driver.bindSlots(slots, batch.slots());
      encodeDraw(draw, orBlank(null));
    }
  }

  private void encodeDraw(Draw draw, DriverTexture source) {
    PixelBox box = draw.scissor;
    setPair(0, draw.shiftX, draw.shiftY);
    setPair(4, box.left - draw.shiftX, box.top - draw.shiftY);
    setPair(6, box.right - draw.shiftX, box.bottom - draw.shiftY);
    setPair(8, 1f / source.width(), 1f / source.height());
    RunPlace run = draw.run;
    int borrowed = data.firstBorrowed();
    if (run != null) {
      constants[13] = borrowed + run.looks;
      constants[14] = borrowed + run.strips;
      constants[15] = run.bitmaps;
    }
    for (int first = draw.first; first < draw.end; first += QuadIndices.QUADS) {
      constants[12] = run == null ? data.record(first) : borrowed + run.placements + first;
      driver.draw(Math.min(QuadIndices.QUADS, draw.end - first), constants, box);
      drawCalls++;
    }
  }

  private void setPair(int at, float x, float y) {
    constants[at] = Float.floatToRawIntBits(x);
    constants[at + 1] = Float.floatToRawIntBits(y);
  }

  private DriverTexture orBlank(@Nullable RenderTexture sheet) {
    return (sheet == null ? blank : sheet).on(driver);
  }
}
