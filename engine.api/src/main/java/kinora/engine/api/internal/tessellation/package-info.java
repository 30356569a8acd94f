/**
 * Turns fills and strokes into polygons in device pixels.
 *
 * <pre>
 * fill:    OutlineWalker -> Filler -> PolygonSink
 * stroke:  OutlineWalker -> SpineTracer -> (Dasher) -> Stroker -> Filler -> PolygonSink
 * </pre>
 *
 * <p>Everything is computed in the shape's own units and transformed last, so that a sheared stroke
 * has a sheared pen. The {@code TessellationView} says what is visible and how large a pixel is in
 * those units.
 */
package kinora.engine.api.internal.tessellation;
