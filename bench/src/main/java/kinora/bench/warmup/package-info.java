/** Frames in the first seconds of a cold JVM. */
@NullMarked
package kinora.bench.warmup;

import org.jspecify.annotations.NullMarked;
