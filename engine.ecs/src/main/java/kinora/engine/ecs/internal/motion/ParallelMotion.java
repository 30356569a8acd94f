package kinora.engine.ecs.internal.motion;

import java.util.List;
import kinora.engine.ecs.projection.Motion;

/** Several motions as one. */
public record ParallelMotion(List<Motion> motions) implements Motion {
  @Override
  public boolean isActive() {
    for (int i = 0; i < motions.size(); i++) {
      if (motions.get(i).isActive()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void finish() {
    motions.forEach(Motion::finish);
  }

  @Override
  public void cancel() {
    motions.forEach(Motion::cancel);
  }
}
