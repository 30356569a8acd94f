/** The static files of a game, and a server for trying them. */
@NullMarked
package kinora.web.compiler.site;

import org.jspecify.annotations.NullMarked;
