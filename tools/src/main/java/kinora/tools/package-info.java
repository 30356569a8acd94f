/** The goals that run and package a game, as a plain {@code main} that any build tool can call. */
@NullMarked
package kinora.tools;

import org.jspecify.annotations.NullMarked;
