/** The goal that builds a game for a browser. */
@NullMarked
package kinora.tools.web;

import org.jspecify.annotations.NullMarked;
