/** The rows of the OpenGL backend. */
@NullMarked
package kinora.bench.opengl;

import org.jspecify.annotations.NullMarked;
