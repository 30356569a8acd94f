/** Sound through Web Audio. */
@NullMarked
package kinora.web.audio;

import org.jspecify.annotations.NullMarked;
