package kinora.web.assets.text;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** The page's part {@code harfbuzz}, whose {@code part.js} describes each method. */
interface HarfBuzz extends JSObject {
  int open(Int8Array file, int scale);

  Int32Array shape(int font, String text, int start, int end, String script, boolean rightToLeft);

  @Nullable Float32Array outline(int font, int glyph);
}
