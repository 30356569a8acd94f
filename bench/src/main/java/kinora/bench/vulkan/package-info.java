/** The rows of the Vulkan backend. */
@NullMarked
package kinora.bench.vulkan;

import org.jspecify.annotations.NullMarked;
