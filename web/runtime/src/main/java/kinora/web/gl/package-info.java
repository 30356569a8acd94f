/** The backend named {@code webgl}: the OpenGL driver over WebGL 2. */
@NullMarked
package kinora.web.gl;

import org.jspecify.annotations.NullMarked;
