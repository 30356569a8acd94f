/** The browser's side of the loop, of the ECS and of the debug module. */
@NullMarked
package kinora.web.loop;

import org.jspecify.annotations.NullMarked;
