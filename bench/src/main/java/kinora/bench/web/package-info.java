/** Moving sprites in Chromium, beside PixiJS. */
@NullMarked
package kinora.bench.web;

import org.jspecify.annotations.NullMarked;
