/** Whole frames of the examples in which nothing changes. */
@NullMarked
package kinora.bench.still;

import org.jspecify.annotations.NullMarked;
