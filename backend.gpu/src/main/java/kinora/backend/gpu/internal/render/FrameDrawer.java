package kinora.backend.gpu.internal.render;

import kinora.backend.gpu.internal.atlas.AtlasSize;
import kinora.backend.gpu.internal.atlas.ResidentBitmaps;
import kinora.backend.gpu.internal.atlas.Uploads;
import kinora.backend.gpu.internal.driver.DriverTexture;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.backend.gpu.internal.plan.DrawSchedule;
import kinora.backend.gpu.internal.plan.Planner;
import kinora.backend.gpu.internal.shader.ResidentPrograms;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.internal.drawlist.FrameMeter;
import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.scene.Image;
import org.jspecify.annotations.Nullable;

/** Draws lists into a texture on one open driver. It is lost with that driver. */
public final class FrameDrawer {
  public final GpuDriver driver;

  private final Uploads uploads = new Uploads();
  private final DrawSchedule schedule = new DrawSchedule();
  private final ResidentBitmaps residents;
  private final Planner planner;
  private final StepEncoder encoder;
  private boolean transparent;
  private @Nullable DriverTexture picture;

  FrameDrawer(GpuDriver driver, AtlasSize atlas) {
    this.driver = driver;
    residents = new ResidentBitmaps(atlas, uploads);
    planner = new Planner(residents, schedule, driver.maxDataBytes());
    encoder = new StepEncoder(driver, planner.data);
  }

  /** Returns the number of draw calls in the last frame. */
  public int drawCalls() {
    return encoder.drawCalls();
  }

  /** Returns the number of render passes and copies in the last frame. */
  public int steps() {
    return schedule.stepCount();
  }

  /** Returns the bytes of texels that the last frame sent to the device. */
  public long uploadedBytes() {
    return uploads.lastBytes();
  }

  /** Returns the bytes of shapes, paths and sprites that it sent. */
  public long dataBytes() {
    return (long) Integer.BYTES * planner.data.size();
  }

  /** Submits a frame without waiting for it. */
  void draw(DrawList list) {
    planner.plan(list);
    transparent = list.isTransparent();
    ResidentPrograms programs = planner.programs();
    if (programs != null) {
      programs.compileWanted(driver);
    }
    FrameMeter meter = FrameMeter.of(list);
    FrameMeter.Activity outer = meter.turnTo(FrameMeter.Activity.PRESENTING);
    driver.awaitFrame();
    meter.turnTo(outer);
    driver.beginFrame(planner.data);
    uploads.send(driver);
    encoder.encode(schedule);
    residents.retireUnused(driver);
    if (programs != null) {
      programs.endFrame(driver);
    }
    schedule.endFrame(driver);
    picture = schedule.frame.on(driver);
    driver.endFrame();
  }

  void present() {
    if (picture != null) {
      driver.present(picture);
    }
  }

  /** Returns the last frame, or null if there has been none. */
  @Nullable Image read() {
    if (picture == null) {
      return null;
    }
    int[] pixels = PixelBitmap.allocate(picture.width(), picture.height());
    driver.read(picture, pixels);
    int leastAlpha = transparent ? 0 : 0xFF000000; // Two blends at a clip's edge can round to 254.
    for (int i = 0, count = picture.width() * picture.height(); i < count; i++) {
      pixels[i] |= leastAlpha;
    }
    return new BitmapImage(new PixelBitmap(picture.width(), picture.height(), pixels));
  }
}
