/** The game's window, which is a container of the page, and its input. */
@NullMarked
package kinora.web.window;

import org.jspecify.annotations.NullMarked;
