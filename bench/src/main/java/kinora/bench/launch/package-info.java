/** The example {@code survivors}, started in a process of its own as a player would start it. */
@NullMarked
package kinora.bench.launch;

import org.jspecify.annotations.NullMarked;
