/**
 * Turns a draw list into pixels. The list's operations are first sorted into level bands, each
 * small enough for a core's cache. Threads then take the bands in turn and draw each from back to
 * front.
 */
package kinora.backend.software.internal.raster;
