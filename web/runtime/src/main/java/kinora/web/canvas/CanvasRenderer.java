package kinora.web.canvas;

import java.nio.IntBuffer;
import kinora.backend.software.internal.platform.SoftwarePlatform;
import kinora.backend.software.internal.raster.Rasterizer;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.internal.drawlist.FrameMeter;
import kinora.engine.api.scene.Image;
import kinora.web.link.UsesPart;
import kinora.web.page.Page;
import kinora.web.window.CanvasHolder;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Int32Array;

/** Rasterizes a window's frames, and gives a 2D canvas the parts that have changed. */
@UsesPart("canvas")
public final class CanvasRenderer implements Renderer {
  /** An iPhone's canvas has at most the square of this in pixels. */
  private static final int LONGEST_SIDE = 4096;

  private final PixelCanvas canvas;
  private final Rasterizer rasterizer;
  private int[] pixels = {};
  private int width;
  private int height;

  private interface CanvasPart extends JSObject {
    @Nullable PixelCanvas open(HTMLCanvasElement canvas);
  }

  public CanvasRenderer(CanvasHolder window, SoftwarePlatform platform) {
    CanvasPart part = Page.part("canvas");
    PixelCanvas opened = part.open(window.newCanvas());
    if (opened == null) {
      throw new BackendException("the browser gives no canvas to draw in; close some tabs");
    }
    canvas = opened;
    rasterizer = new Rasterizer(platform);
    window.limit(LONGEST_SIDE);
  }

  @Override
  public void render(DrawList list) {
    if (list.width() == 0 || list.height() == 0) {
      return;
    }
    if (list.width() != width || list.height() != height) {
      width = list.width();
      height = list.height();
      pixels = new int[width * height];
      canvas.resize(width, height);
    }
    rasterizer.draw(list, pixels);
    FrameMeter.of(list).turnTo(FrameMeter.Activity.PRESENTING);
    rasterizer.changes(this::present);
  }

  @Override
  public Image screenshot() {
    if (pixels.length == 0) {
      throw new IllegalStateException("No frame has been drawn yet");
    }
    return Bitmap.toImage(width, height, pixels);
  }

  @Override
  public void close() {
    rasterizer.close();
  }

  private void present(int left, int top, int right, int bottom) {
    int columns = right - left;
    int rows = bottom - top;
    IntBuffer rgb = TransferMemory.ints((long) columns * rows);
    for (int y = top; y < bottom; y++) {
      rgb.put(pixels, y * width + left, columns);
    }
    canvas.put(Int32Array.fromJavaBuffer(rgb), left, top, columns, rows);
  }
}
