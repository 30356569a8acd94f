/** A GPU backend beside libGDX's SpriteBatch on OpenGL. JMH gives each side its own JVM. */
@NullMarked
package kinora.bench.gpu;

import org.jspecify.annotations.NullMarked;
