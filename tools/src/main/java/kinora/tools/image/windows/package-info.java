/** Gives a Windows program a game's icon, version and manifest. */
@NullMarked
package kinora.tools.image.windows;

import org.jspecify.annotations.NullMarked;
