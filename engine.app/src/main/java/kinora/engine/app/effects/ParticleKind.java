package kinora.engine.app.effects;

import java.util.List;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Sprite;
import org.jspecify.annotations.Nullable;

/** How the particles of one pool move and look. */
record ParticleKind(
    double gravityX,
    double gravityY,
    double drag,
    double startSize,
    double endSize,
    List<Color> colors,
    Emitter.Look look,
    Blend blend,
    @Nullable Sprite sprite) {}
