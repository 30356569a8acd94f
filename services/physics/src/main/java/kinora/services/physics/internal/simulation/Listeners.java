package kinora.services.physics.internal.simulation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import kinora.engine.api.Registration;

/** Listeners that can be added and removed at a constant cost, even while they are being called. */
final class Listeners<T> {
  private final Map<Long, Consumer<? super T>> byNumber = new LinkedHashMap<>();
  private long added;

  Registration add(Consumer<? super T> listener) {
    long number = added++;
    byNumber.put(number, Objects.requireNonNull(listener, "listener"));
    return () -> byNumber.remove(number);
  }

  boolean isEmpty() {
    return byNumber.isEmpty();
  }

  void tell(T event) {
    for (Long number : List.copyOf(byNumber.keySet())) {
      Consumer<? super T> listener = byNumber.get(number);
      if (listener != null) {
        listener.accept(event);
      }
    }
  }
}
