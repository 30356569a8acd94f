package kinora.services.audio.internal.mixer;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;

/** A setting of which the latest value holds, among those that open scopes have given it. */
final class ScopedSetting<T> {
  private final T first;

  /** From the earliest to the latest. */
  private final Map<MixScope, T> values = new LinkedHashMap<>();

  private volatile T value;

  ScopedSetting(T first) {
    this.first = first;
    value = first;
  }

  /** Any thread may ask. */
  T value() {
    return value;
  }

  /** Returns whether the value counts, which it does unless the scope is closed. */
  boolean set(MixScope scope, T next) {
    if (scope.isClosed()) {
      return false;
    }
    values.remove(scope);
    values.put(scope, next);
    value = next;
    return true;
  }

  /** Returns whether a value passes a test, be it the one that holds or one that may return. */
  boolean anyIs(Predicate<T> test) {
    return values.values().stream().anyMatch(test);
  }

  void forget(Predicate<MixScope> whose) {
    values.keySet().removeIf(whose);
    value = values.values().stream().reduce(first, (earlier, later) -> later);
  }
}
