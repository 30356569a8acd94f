/**
 * A JPEG decoder, since the browser's own cannot be waited for. It rounds as libjpeg does, so it
 * gives the desktop's pixels.
 */
@NullMarked
package kinora.web.assets.jpeg;

import org.jspecify.annotations.NullMarked;
