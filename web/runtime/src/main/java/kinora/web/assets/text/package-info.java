/** Shaping by HarfBuzz's Wasm build, set up as the JDK sets up its own so that widths are equal. */
@NullMarked
package kinora.web.assets.text;

import org.jspecify.annotations.NullMarked;
