package kinora.web.window;

import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** A window as its renderer sees it. */
public interface CanvasHolder extends JSObject {
  /** Returns a canvas that fills the window in place of the last one. The caller sizes it. */
  HTMLCanvasElement newCanvas();

  /** Keeps both sides of the surface within so many pixels. */
  void limit(int longestSide);
}
