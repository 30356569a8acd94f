package kinora.web.canvas;

import java.util.function.IntConsumer;
import java.util.function.Supplier;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.platform.SoftwarePlatform;
import kinora.engine.api.backend.NativeWindow;
import kinora.web.window.BrowserWindow;

/** Draws on the page's one thread, with the plain kernels. */
public final class BrowserSoftware implements SoftwarePlatform {
  @Override
  public Workers workers(Supplier<IntConsumer> painters) {
    IntConsumer painter = painters.get();
    return new Workers() {
      @Override
      public void run(int bands) {
        for (int band = 0; band < bands; band++) {
          painter.accept(band);
        }
      }

      @Override
      public void close() {}
    };
  }

  @Override
  public Supplier<Kernels> kernels() {
    return () -> Kernels.SCALAR;
  }

  @Override
  public NativeWindow openWindow() {
    return new BrowserWindow(window -> new CanvasRenderer(window, this));
  }
}
