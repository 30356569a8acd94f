/**
 * Arithmetic with the JVM's results. The elementary functions follow the algorithms of fdlibm 5.3,
 * which {@code StrictMath} specifies, so the order of every operation matters to the last bit.
 */
@NullMarked
package kinora.web.jdk.math;

import org.jspecify.annotations.NullMarked;
