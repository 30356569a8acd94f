package kinora.engine.api.backend;

import kinora.engine.api.internal.drawlist.ShadingCursor;

/**
 * A game's shader, to be run for each pixel of the extent. The compiled form is Kinora's own, so
 * another backend leaves this to the default of {@link Painter#shade}.
 */
public sealed interface Shading extends Extent permits ShadingCursor {}
