/** Whole frames of the examples in which one widget changes. */
@NullMarked
package kinora.bench.widget;

import org.jspecify.annotations.NullMarked;
