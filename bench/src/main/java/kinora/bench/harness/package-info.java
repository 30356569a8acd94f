/** What every benchmark shares: the two builds, their processes, and the times that they give. */
@NullMarked
package kinora.bench.harness;

import org.jspecify.annotations.NullMarked;
