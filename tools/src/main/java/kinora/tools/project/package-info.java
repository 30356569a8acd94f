/** What every goal is told about the game, and how it reports. */
@NullMarked
package kinora.tools.project;

import org.jspecify.annotations.NullMarked;
