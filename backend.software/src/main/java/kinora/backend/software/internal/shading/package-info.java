/**
 * Runs a game's shader for a block of pixels at a time, as a list of kernel calls. What is the same
 * for every running lane is computed once, as a scalar.
 */
@NullMarked
package kinora.backend.software.internal.shading;

import org.jspecify.annotations.NullMarked;
