/** Builds a game for the browser. */
@NullMarked
package kinora.web.compiler;

import org.jspecify.annotations.NullMarked;
