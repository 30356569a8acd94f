package kinora.backend.gpu.internal.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Objects that are handed out in order and all taken back at once. */
final class ObjectPool<T> {
  private final Supplier<T> factory;
  private final List<T> items = new ArrayList<>();
  private int taken;

  ObjectPool(Supplier<T> factory) {
    this.factory = factory;
  }

  T take() {
    return get(taken++);
  }

  /** Returns the object at an index, whether or not it is taken. */
  T get(int index) {
    while (items.size() <= index) {
      items.add(factory.get());
    }
    return items.get(index);
  }

  int taken() {
    return taken;
  }

  /** Returns the number of objects ever made. */
  int made() {
    return items.size();
  }

  void takeBack() {
    taken = 0;
  }
}
