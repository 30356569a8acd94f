package kinora.web.gl;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Int32Array;

/** The script's side of the backend. */
interface GlPart extends JSObject {
  /** Returns whether the browser knows of WebGL 2. It may still refuse a context. */
  boolean isSupported();

  /** Gives a canvas a context, or makes one that is not shown. Returns null if it is refused. */
  @Nullable GlCanvas open(@Nullable HTMLCanvasElement canvas);

  /** Turns {@code 0xAARRGGBB} into the bytes R, G, B, A, or back. */
  void swapRedAndBlue(Int32Array texels, int count);
}
