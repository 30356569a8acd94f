package kinora.web.gl;

import kinora.engine.api.backend.Backend;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.internal.hosting.BackendChooser;
import kinora.web.link.UsesPart;
import kinora.web.page.Page;
import kinora.web.window.BrowserWindow;

/**
 * The backend named {@code webgl}. A game that names a desktop's GPU backend gets the best here.
 */
@UsesPart("gl")
public final class WebGlBackend implements Backend, BackendChooser.StandIn {
  /** Of the page, since each search for backends makes a new one. */
  private static boolean hasDrawnInWindow;

  @Override
  public String name() {
    return "webgl";
  }

  @Override
  public boolean standsInFor(String name) {
    return name.equalsIgnoreCase("opengl") || name.equalsIgnoreCase("vulkan");
  }

  /** Even an emulated device comes before software, since it does not draw on the page's thread. */
  @Override
  public Device probe() {
    if (!part().isSupported()) {
      throw new BackendException("this browser has no WebGL 2");
    }
    return Device.of("WebGL 2", Device.Kind.GPU);
  }

  @Override
  public Renderer openOffscreen() {
    return hasDrawnInWindow
        ? new SpareRenderer(() -> WebGlRenderers.offscreen(part()))
        : WebGlRenderers.offscreen(part());
  }

  @Override
  public NativeWindow openWindow() {
    var opened = new BrowserWindow(window -> new WindowRenderer(part(), window));
    hasDrawnInWindow = true;
    return opened;
  }

  private static GlPart part() {
    return Page.part("gl");
  }
}
