package kinora.services.lua.internal.value;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A Lua table, without its metamethods: a list for the keys from 1 up, and a {@link HashPart} for
 * the rest. The list may have holes but never ends in one, and the key after its end is never in
 * the hash part; so its length is always a right answer for {@code #}.
 */
public final class LuaTable extends Reference {
  private static final int OVERHEAD = 72;
  private static final @Nullable Object[] NO_VALUES = {};
  private static final LuaString MODE = LuaString.permanent("__mode");
  private static final int LONGEST_MODE = 16;

  private @Nullable Object[] list = NO_VALUES;
  private int length;
  private @Nullable HashPart hash;
  private @Nullable LuaTable metatable;
  private boolean frozen;

  // What this table's __mode says, kept so that a census has nothing to look up.
  private boolean makesKeysWeak;
  private boolean makesValuesWeak;

  public LuaTable(Meter meter) {
    this(meter, 0, 0);
  }

  /** Makes a table with room for some items in its list, and for some other keys. */
  public LuaTable(Meter meter, int items, int keys) {
    super(meter);
    list = items > 0 ? new Object[items] : NO_VALUES;
    hash = keys > 0 ? new HashPart(keys) : null;
    meter.reserve(size());
  }

  /** Makes this a context, which even {@code rawset} and the table library cannot change. */
  public LuaTable freeze() {
    frozen = true;
    return this;
  }

  public void checkWritable() {
    if (frozen) {
      throw LuaError.of("the context is read-only; return a command instead");
    }
  }

  public @Nullable LuaTable metatable() {
    return metatable;
  }

  public void setMetatable(@Nullable LuaTable metatable) {
    checkWritable();
    this.metatable = metatable;
  }

  public int length() {
    return length;
  }

  public @Nullable Object get(@Nullable Object key, Meter meter) {
    int index = wholeKey(key);
    return index > 0 && index <= length ? list[index - 1] : getHashed(key, meter);
  }

  public @Nullable Object item(long index, Meter meter) {
    return index > 0 && index <= length ? list[(int) index - 1] : getHashed((double) index, meter);
  }

  private @Nullable Object getHashed(@Nullable Object key, Meter meter) {
    HashPart part = hash;
    if (part == null || key == null) {
      return null;
    }
    int entry = part.find(key, meter);
    return entry < 0 ? null : part.value(entry);
  }

  /** Returns a key as an int, or 0 if it is not one. */
  private static int wholeKey(@Nullable Object key) {
    return key instanceof Double number && number.intValue() == number ? number.intValue() : 0;
  }

  public void setItem(long index, @Nullable Object value, Meter meter) {
    if (index > 0 && index <= length && value != null && !frozen) {
      list[(int) index - 1] = value;
    } else {
      set((double) index, value, meter);
    }
  }

  public void set(@Nullable Object key, @Nullable Object value, Meter meter) {
    checkWritable();
    int index = wholeKey(key);
    if (index > 0 && index <= length) {
      list[index - 1] = value;
      trim();
      return;
    } else if (key == null || (key instanceof Double number && number.isNaN())) {
      throw LuaError.of(key == null ? "table index is nil" : "table index is NaN");
    }
    long before = size();
    if (index == length + 1 && value != null && !spillIfSparse()) {
      takeHashed(index, meter);
      push(value);
      absorb(meter);
    } else {
      setHashed(key, value, meter);
    }
    countGrowth(before, meter);
  }

  /** Sets a run of items as a constructor does, in which a nil is a hole in the list. */
  public void setItems(int firstIndex, @Nullable Object[] values, Meter meter) {
    long before = size();
    while (length < firstIndex - 1 + values.length) {
      push(takeHashed(length + 1, meter));
    }
    System.arraycopy(values, 0, list, firstIndex - 1, values.length);
    absorb(meter);
    trim();
    countGrowth(before, meter);
  }

  private void countGrowth(long before, Meter meter) {
    if (size() > before) {
      meter.grew(size() - before);
    }
  }

  private void setHashed(Object key, @Nullable Object value, Meter meter) {
    int entry = hash == null ? -1 : hash.find(key, meter);
    if (entry >= 0) {
      hashPart().setValue(entry, value);
    } else if (value != null) {
      hashPart().add(key, value);
    }
    if (key instanceof LuaString name && name.sameAs(MODE, meter)) {
      String mode = value instanceof LuaString t && t.length() <= LONGEST_MODE ? t.chars() : "";
      makesKeysWeak = mode.contains("k");
      makesValuesWeak = mode.contains("v");
    }
  }

  private HashPart hashPart() {
    if (hash == null) {
      hash = new HashPart(2);
    }
    return hash;
  }

  private void push(@Nullable Object value) {
    if (length == list.length) {
      list = Arrays.copyOf(list, Math.max(4, length + length / 2));
    }
    list[length++] = value;
  }

  private void trim() {
    while (length > 0 && list[length - 1] == null) {
      length--;
    }
  }

  /** Moves the keys that follow the list's end out of the hash part. */
  private void absorb(Meter meter) {
    for (Object next; (next = takeHashed(length + 1, meter)) != null; ) {
      push(next);
      hash = hashPart().isEmpty() ? null : hash;
    }
  }

  private @Nullable Object takeHashed(int index, Meter meter) {
    HashPart part = hash;
    int entry = part == null ? -1 : part.find((double) index, meter);
    if (part == null || entry < 0) {
      return null;
    }
    Object value = part.value(entry);
    part.forget(entry);
    return value;
  }

  /**
   * Cuts a list that is out of room but mostly holes at its first hole, and returns whether it did.
   * A queue, whose items move ever upwards, would otherwise grow without end.
   */
  private boolean spillIfSparse() {
    if (length < list.length || length < 64) {
      return false;
    }
    int filled = 0;
    for (Object item : list) {
      filled += item == null ? 0 : 1;
    }
    if (filled > length / 4) {
      return false;
    }
    int kept = 0;
    while (list[kept] != null) {
      kept++;
    }
    for (int i = kept; i < length; i++) {
      Object item = list[i];
      if (item != null) {
        hashPart().add(i + 1.0, item);
      }
    }
    list = Arrays.copyOf(list, kept);
    length = kept;
    return true;
  }

  /** Returns the key and value after a key, or the first for nil, or null at the end. */
  public Object @Nullable [] next(@Nullable Object key, Meter meter) {
    int start = placeAfter(key, meter);
    HashPart part = hash;
    int end = length + (part == null ? 0 : part.used());
    int place = start;
    while (place < end && valueAt(place) == null) {
      place++;
    }
    meter.chargeBytes(place - start);
    if (place == end) {
      return null;
    }
    Object found = place < length ? (Object) (place + 1.0) : hashPart().key(place - length);
    return new Object[] {requireNonNull(found), requireNonNull(valueAt(place))};
  }

  private @Nullable Object valueAt(int place) {
    return place < length ? list[place] : hashPart().value(place - length);
  }

  private int placeAfter(@Nullable Object key, Meter meter) {
    int index = wholeKey(key);
    if (key == null || (index > 0 && index <= length)) {
      return index;
    }
    int entry = hash == null ? -1 : hash.find(key, meter);
    if (entry >= 0) {
      return length + entry + 1;
    } else if (index > 0 && index <= list.length) {
      return length; // The list has been shortened during the traversal.
    }
    throw LuaError.of("invalid key to 'next'");
  }

  @Override
  protected long size() {
    return OVERHEAD + (long) Meter.VALUE_SIZE * list.length + (hash == null ? 0 : hash.size());
  }

  void showTo(MemoryCensus census) {
    boolean weakValues = metatable != null && metatable.makesValuesWeak;
    census.reach(metatable);
    for (int i = 0; i < length; i++) {
      census.reach(list[i], weakValues);
    }
    if (weakValues) {
      census.sweepLater(() -> sweepList(census));
    }
    if (hash != null) {
      hash.showTo(census, metatable != null && metatable.makesKeysWeak, weakValues);
    }
  }

  private void sweepList(MemoryCensus census) {
    for (int i = 0; i < length; i++) {
      list[i] = census.isUnreached(list[i]) ? null : list[i];
    }
    trim();
  }
}
