/** The page as Java sees it: its parts, files and frames, and the start and end of the program. */
@NullMarked
package kinora.web.page;

import org.jspecify.annotations.NullMarked;
