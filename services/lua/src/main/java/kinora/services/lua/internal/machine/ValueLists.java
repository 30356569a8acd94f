package kinora.services.lua.internal.machine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lists of values, as functions take and return them. No one changes one that was passed on. */
public final class ValueLists {
  @SuppressWarnings("MutablePublicArray") // It is empty.
  public static final @Nullable Object[] NONE = {};

  private ValueLists() {}

  public static @Nullable Object[] of(@Nullable Object value) {
    return new @Nullable Object[] {value};
  }

  public static @Nullable Object[] of(@Nullable Object first, @Nullable Object second) {
    return new @Nullable Object[] {first, second};
  }

  public static @Nullable Object[] number(double value) {
    return of(value);
  }

  public static @Nullable Object first(@Nullable Object[] values) {
    return values.length > 0 ? values[0] : null;
  }

  public static @Nullable Object[] from(@Nullable Object[] values, int first) {
    if (first >= values.length) {
      return NONE;
    }
    return first == 0 ? values : Arrays.copyOfRange(values, first, values.length);
  }

  public static @Nullable Object[] prepend(@Nullable Object first, @Nullable Object[] rest) {
    @Nullable Object[] all = new Object[rest.length + 1];
    all[0] = first;
    System.arraycopy(rest, 0, all, 1, rest.length);
    return all;
  }
}
