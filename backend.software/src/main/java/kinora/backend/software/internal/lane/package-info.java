/**
 * The kernels of games' shaders, in plain Java. Each does one operation for a run of lanes, and a
 * lane is a pixel. All numbers lie in arrays of floats: an int as its bits, and a bool as the int 0
 * or 1.
 */
@NullMarked
package kinora.backend.software.internal.lane;

import org.jspecify.annotations.NullMarked;
