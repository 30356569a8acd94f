/**
 * Shaders over the whole screen on the software backend, beside the same text on Mesa's llvmpipe.
 */
@NullMarked
package kinora.bench.shader;

import org.jspecify.annotations.NullMarked;
