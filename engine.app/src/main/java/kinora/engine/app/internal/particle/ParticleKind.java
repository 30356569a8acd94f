package kinora.engine.app.internal.particle;

import java.util.List;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Sprite;
import kinora.engine.app.effects.Emitter;
import org.jspecify.annotations.Nullable;

/** How the particles of one pool move and look. */
public record ParticleKind(
    double gravityX,
    double gravityY,
    double drag,
    double startSize,
    double endSize,
    List<Color> colors,
    Emitter.Look look,
    Blend blend,
    @Nullable Sprite sprite) {}
