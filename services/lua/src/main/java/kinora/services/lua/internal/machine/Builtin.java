package kinora.services.lua.internal.machine;

import java.util.List;
import java.util.function.Consumer;
import kinora.services.lua.internal.value.Meter;
import org.jspecify.annotations.Nullable;

/** A function written in Java. */
public final class Builtin extends Callable {
  /** What it does. It must charge for any work that grows with its arguments. */
  public interface Body {
    @Nullable Object[] call(Arguments args);
  }

  final String name;
  final Body body;
  private final List<Object> kept;

  /**
   * Makes a function.
   *
   * @param kept the values that its body refers to, so that they are counted
   */
  public Builtin(Meter meter, String name, Body body, Object... kept) {
    super(meter);
    this.name = name;
    this.body = body;
    this.kept = List.of(kept);
    meter.reserve(size());
  }

  @Override
  protected long size() {
    return 160;
  }

  @Override
  protected void forEachReference(Consumer<@Nullable Object> visitor) {
    kept.forEach(visitor);
  }
}
