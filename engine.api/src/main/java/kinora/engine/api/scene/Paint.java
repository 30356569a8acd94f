package kinora.engine.api.scene;

import kinora.engine.api.internal.paint.VaryingPaint;

/** What a shape or text is drawn with, such as a {@link Color} or a {@link Gradient}. */
public sealed interface Paint permits Color, Gradient, VaryingPaint {}
