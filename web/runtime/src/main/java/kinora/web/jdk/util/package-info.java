/** Collections and random numbers that give the JVM's order and values, so that replays hold. */
@NullMarked
package kinora.web.jdk.util;

import org.jspecify.annotations.NullMarked;
