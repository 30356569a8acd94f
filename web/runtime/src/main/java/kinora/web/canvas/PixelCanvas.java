package kinora.web.canvas;

import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int32Array;

/** The script's side of a 2D canvas. */
interface PixelCanvas extends JSObject {
  /** Gives it a size in pixels, and clears it. */
  void resize(int width, int height);

  /** Shows a rectangle's rows of {@code 0xRRGGBB}, which start the array. */
  void put(Int32Array rgb, int left, int top, int width, int height);
}
