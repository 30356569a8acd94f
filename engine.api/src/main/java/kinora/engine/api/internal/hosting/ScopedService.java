package kinora.engine.api.internal.hosting;

import java.util.List;
import java.util.function.Supplier;
import kinora.engine.api.shape.Rect;

/** A service of which each scene of an app gets a part of its own. */
public interface ScopedService {
  /**
   * Returns a scene's part, which has the service's public type and is closed when the scene
   * leaves.
   *
   * @param views the parts of the world that the scene's players see, of which there is at least
   *     one
   */
  AutoCloseable scope(Supplier<List<Rect>> views);
}
