/** Rows that only a real GPU runs in reasonable time, and so only when asked for by name. */
@NullMarked
package kinora.bench.gpu.more;

import org.jspecify.annotations.NullMarked;
