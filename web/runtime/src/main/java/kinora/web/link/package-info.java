/** How the browser's classes tell the compiler where they belong. */
@NullMarked
package kinora.web.link;

import org.jspecify.annotations.NullMarked;
