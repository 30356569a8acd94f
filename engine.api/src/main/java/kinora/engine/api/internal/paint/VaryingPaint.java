package kinora.engine.api.internal.paint;

import kinora.engine.api.scene.Paint;

/**
 * The paints that vary over a shape. As it is not exported, no game's switch over {@link Paint} is
 * exhaustive without a default, and a new kind breaks none.
 */
public sealed interface VaryingPaint extends Paint permits GradientPaint {}
