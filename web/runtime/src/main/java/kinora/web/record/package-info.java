/** Records and components through code that the compiler generates, in place of reflection. */
@NullMarked
package kinora.web.record;

import org.jspecify.annotations.NullMarked;
