/** The browser's side of {@code engine.assets}: the page's files as stores, loads and XML. */
@NullMarked
package kinora.web.assets;

import org.jspecify.annotations.NullMarked;
