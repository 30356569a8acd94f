package kinora.backend.software.internal.raster;

import java.util.Map;
import java.util.WeakHashMap;
import kinora.backend.software.internal.shading.ShadingPlan;
import kinora.engine.api.internal.drawlist.ShadingCursor;
import kinora.engine.shader.internal.code.ShaderProgram;

/** Makes the operations of shaded draws, and keeps each program's plans while the game has it. */
final class ShadedOps {
  final OpPool<ShadedOp> pool = new OpPool<>(ShadedOp::new);

  private final Map<ShaderProgram, ShadingPlan> smoothed = new WeakHashMap<>();
  private final Map<ShaderProgram, ShadingPlan> whole = new WeakHashMap<>();

  RasterOp next(ShadingCursor draw) {
    Map<ShaderProgram, ShadingPlan> plans = draw.isSmoothed() ? smoothed : whole;
    ShadingPlan plan = plans.get(draw.program());
    if (plan == null) {
      plan = new ShadingPlan(draw.program().code, draw.isSmoothed());
      plans.put(draw.program(), plan);
    }
    ShadedOp op = pool.next();
    op.set(draw, plan);
    return op;
  }
}
