/** The software backend's side in a browser: one thread, plain kernels and a 2D canvas. */
@NullMarked
package kinora.web.canvas;

import org.jspecify.annotations.NullMarked;
