/** The goal that packages a game, with its own Java, for a desktop system. */
@NullMarked
package kinora.tools.image;

import org.jspecify.annotations.NullMarked;
