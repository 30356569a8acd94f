/** The site that hosts a game, and can pause and mute it. */
@NullMarked
package kinora.web.portal;

import org.jspecify.annotations.NullMarked;
