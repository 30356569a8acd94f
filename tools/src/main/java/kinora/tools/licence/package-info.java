/** Gathers the licences of the libraries that a game ships with. */
@NullMarked
package kinora.tools.licence;

import org.jspecify.annotations.NullMarked;
