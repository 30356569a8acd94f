package kinora.engine.app.save;

import java.util.Optional;
import kinora.engine.app.internal.storage.SaveOutcomes;

/**
 * What a slot held.
 *
 * @param <T> the slot's record
 */
public sealed interface Loaded<T> permits SaveOutcomes.Found {
  /** Returns how the loading went. */
  LoadStatus status();

  /** Returns the value, if one could be had. */
  Optional<T> value();

  /** Returns the value, or another if none could be had. */
  default T orElse(T other) {
    return value().orElse(other);
  }

  /** Returns what went wrong, which is logged too, or nothing if the slot is loaded or missing. */
  String message();
}
