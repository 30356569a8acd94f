package kinora.engine.ecs.projection;

import java.util.Objects;
import kinora.engine.api.internal.check.Require;

/**
 * A change of scene that is under way, for a projection such as a loading bar to read.
 *
 * @param from the scene that is being replaced, or an empty string
 * @param to the scene that is coming, or an empty string
 * @param progress from 0 to 1
 */
public record SceneSwitch(String from, String to, double progress) {
  /** No change is under way. */
  public static final SceneSwitch NONE = new SceneSwitch("", "", 1);

  /** Refuses a progress outside 0 to 1. */
  public SceneSwitch {
    Objects.requireNonNull(from, "from");
    Objects.requireNonNull(to, "to");
    Require.between("progress", progress, 0, 1);
  }
}
