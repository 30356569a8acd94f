package kinora.engine.debug.internal;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import kinora.engine.api.Outlined;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.hosting.HostInterfaces;
import kinora.engine.api.internal.hosting.OutlineMark;
import kinora.engine.api.scene.Node;
import org.jspecify.annotations.Nullable;

/** The inspector of a debug build. It keeps what was published, for the overlay and for pauses. */
final class DebugInspector implements HostInterfaces.OpenInspector {
  sealed interface Entry {}

  record Watch(Supplier<?> value) implements Entry {
    String read() {
      try {
        return String.valueOf(value.get());
      } catch (RuntimeException e) {
        return e.toString();
      }
    }
  }

  /** The average is over about twenty frames, so that the figure can be read as it changes. */
  record Timing(double seconds, double average) implements Entry {}

  record Switch(BooleanSupplier get, Consumer<Boolean> set) implements Entry {}

  record Range(double min, double max, DoubleSupplier get, DoubleConsumer set) implements Entry {}

  record Action(Runnable action) implements Entry {}

  /** In the order of their names. */
  final Map<String, Entry> entries = new ConcurrentSkipListMap<>();

  /** Each layer that a node of outlines was made for, and whether a search has ever found one. */
  final Map<String, Boolean> outlined = new ConcurrentSkipListMap<>();

  final FrameTimes times = new FrameTimes();

  static String milliseconds(double seconds) {
    return String.format(Locale.ROOT, "%.3f ms", seconds * 1000);
  }

  @Override
  public boolean isEnabled() {
    return true;
  }

  @Override
  public void watch(String name, Supplier<?> value) {
    entries.put(name, new Watch(value));
  }

  @Override
  public void timing(String name, double seconds) {
    double before = entries.get(name) instanceof Timing last ? last.average : seconds;
    double average = Double.isFinite(before) ? before + (seconds - before) / 20 : seconds;
    entries.put(name, new Timing(seconds, average));
  }

  @Override
  public void toggle(String name, BooleanSupplier get, Consumer<Boolean> set) {
    entries.put(name, new Switch(get, set));
  }

  @Override
  public void slider(String name, double min, double max, DoubleSupplier get, DoubleConsumer set) {
    if (!(min < max && Double.isFinite(max - min))) {
      throw new IllegalArgumentException(
          "The slider \"%s\" runs from %s to %s, but needs a finite range with the least first"
              .formatted(name, min, max));
    }
    entries.put(name, new Range(min, max, get, set));
  }

  @Override
  public void action(String name, Runnable action) {
    entries.put(name, new Action(action));
  }

  @Override
  public Node outlines(String layer, Outlined content) {
    Objects.requireNonNull(content, "content");
    outlined.putIfAbsent(Require.named("layer of outlines", layer), false);
    return Node.empty().tagged(new OutlineMark(layer, content));
  }

  /** Returns an indented line for each value, each after a line break. */
  String describe() {
    var text = new StringBuilder();
    for (var named : entries.entrySet()) {
      Object value = valueOf(named.getValue());
      if (!(named.getValue() instanceof Action)) {
        text.append("%n  %s: %s".formatted(named.getKey(), value));
      }
    }
    return text.toString();
  }

  /** Returns null for a button. */
  private static @Nullable Object valueOf(Entry entry) {
    if (entry instanceof Timing timing) {
      return milliseconds(timing.seconds);
    } else if (entry instanceof Switch toggle) {
      return toggle.get.getAsBoolean();
    } else if (entry instanceof Range range) {
      return range.get.getAsDouble();
    }
    return entry instanceof Watch watch ? watch.read() : null;
  }
}
