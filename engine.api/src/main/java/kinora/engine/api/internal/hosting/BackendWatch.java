package kinora.engine.api.internal.hosting;

import kinora.engine.api.backend.Device;
import org.jspecify.annotations.Nullable;

/** Follows the choice of a backend, so that one which takes the JVM down can be known later. */
public interface BackendWatch {
  /** Returns whether the automatic choice should leave a backend alone while another can run. */
  default boolean avoids(String backend) {
    return false;
  }

  /** Comes before each call into a backend that is being considered. */
  default void trying(String backend, @Nullable Device device) {}

  /** Says which backend has been opened. */
  default void chosen(String backend, @Nullable Device device) {}
}
