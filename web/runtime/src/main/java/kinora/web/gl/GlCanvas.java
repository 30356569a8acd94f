package kinora.web.gl;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** A canvas with a WebGL 2 context, which the browser may lose and later restore. */
interface GlCanvas extends JSObject {
  @JSProperty
  WebGL2RenderingContext getGl();

  /** Returns how many losses the browser has told of. */
  int losses();

  String renderer();

  void resize(int width, int height);

  /** Takes it off the page, and gives up its context. */
  void release();
}
