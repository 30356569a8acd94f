/**
 * Generates the code that reads and builds a game's records, which the desktop does by reflection.
 */
@NullMarked
package kinora.web.compiler.record;

import org.jspecify.annotations.NullMarked;
