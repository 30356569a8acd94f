/** The goal that plays a game, and follows the edits to its project. */
@NullMarked
package kinora.tools.run;

import org.jspecify.annotations.NullMarked;
