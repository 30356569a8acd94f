package kinora.engine.assets.internal.data;

import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import kinora.engine.api.scene.Color;
import org.jspecify.annotations.Nullable;

/**
 * A part of a JSON, TOML or XML file, or of a save, that knows its place there. Asking for the
 * wrong kind throws {@link BadValue}. A field that is null or not written is an absent value.
 */
public final class DataValue {
  /** The first capacity of a map of plain values. A large save is mostly small records. */
  public static final int FEW_FIELDS = 4;

  /** About how much memory a value takes with its place, besides its text. */
  public static final int BYTES = 160;

  private static final Pattern COLOR = Pattern.compile("#?(\\p{XDigit}{6}|\\p{XDigit}{8})");
  private static final int LONGEST_QUOTE = 40;
  private static final int LONGEST_NUMBER = 1000;

  /** Text from XML, which stands for a number or a truth value as well. */
  private record Untyped(String text) {}

  private record Table(Map<String, DataValue> fields) {}

  private record Items(List<DataValue> items) {}

  private final FilePosition place;
  private final @Nullable Object content;

  private DataValue(FilePosition place, @Nullable Object content) {
    this.place = place;
    this.content = content;
  }

  /**
   * Wraps a string, a boolean, a {@link BigDecimal} or double, unsigned ints or null. Any other
   * object is only for {@link #content}.
   */
  public static DataValue of(FilePosition place, @Nullable Object content) {
    return new DataValue(place, content);
  }

  /**
   * Wraps a plain value: a String, a Number, a Boolean, null, or a map or list of plain values.
   * Saves are held so, since migrations edit them and they are too large to keep their lines. A
   * migration may also leave enums and any collection.
   */
  public static DataValue plain(@Nullable Object value) {
    return plain(FilePosition.root(0), value);
  }

  private static DataValue plain(FilePosition place, @Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      Map<String, DataValue> fields = new LinkedHashMap<>();
      for (Map.Entry<?, ?> field : map.entrySet()) {
        String name = String.valueOf(field.getKey());
        fields.put(name, plain(place.child(name, 0), field.getValue()));
      }
      return table(place, fields);
    }
    if (value instanceof Collection<?> items) {
      return list(place, plainItems(place, new ArrayList<>(items)));
    }
    if (value instanceof Number number && !(value instanceof Double)) {
      return of(place, new BigDecimal(number.toString()));
    }
    return of(place, value instanceof Enum<?> constant ? constant.name() : value);
  }

  /** Wraps each plain item as it is asked for, so that a long list is never in the heap twice. */
  private static List<DataValue> plainItems(FilePosition place, List<?> items) {
    return new AbstractList<>() {
      @Override
      public DataValue get(int index) {
        return plain(place.child(index, 0), items.get(index));
      }

      @Override
      public int size() {
        return items.size();
      }
    };
  }

  public static DataValue untyped(FilePosition place, String text) {
    return new DataValue(place, new Untyped(text));
  }

  public static DataValue table(FilePosition place, Map<String, DataValue> fields) {
    return new DataValue(place, new Table(fields));
  }

  public static DataValue list(FilePosition place, List<DataValue> items) {
    return new DataValue(place, new Items(items));
  }

  public FilePosition place() {
    return place;
  }

  /** Returns what {@link #of} was given. */
  public @Nullable Object content() {
    return content;
  }

  public boolean isPresent() {
    return content != null;
  }

  public boolean isTable() {
    return content instanceof Table;
  }

  public boolean isList() {
    return content instanceof Items;
  }

  public boolean isText() {
    return content instanceof String || content instanceof Untyped;
  }

  public boolean isBoolean() {
    return content instanceof Boolean;
  }

  /** Returns this value, or another if this one is absent. */
  public DataValue or(DataValue other) {
    return isPresent() || !other.isPresent() ? this : other;
  }

  /** Returns a field of this table; those of an absent table are absent. */
  public DataValue get(String name) {
    DataValue field = fields().get(name);
    return field != null ? field : new DataValue(place.child(name, place.line()), null);
  }

  /** Returns the fields in the file's order, and none if this is absent. */
  public Map<String, DataValue> fields() {
    if (content instanceof Table table) {
      return table.fields;
    }
    if (content == null) {
      return Map.of();
    }
    throw expected("named fields");
  }

  /** Returns the items of this list, and none if it is absent. */
  public List<DataValue> items() {
    if (content instanceof Items list) {
      return list.items;
    }
    if (content == null) {
      return List.of();
    }
    throw expected("a list");
  }

  /** Returns a list that was read in bulk, as unsigned 32-bit numbers. */
  public int[] cells() {
    if (content instanceof int[] cells) {
      return cells;
    }
    throw expected("a list of tile ids");
  }

  public String text() {
    if (content instanceof String text) {
      return text;
    }
    if (content instanceof Untyped untyped) {
      return untyped.text;
    }
    throw expected("text");
  }

  public String text(String fallback) {
    return isPresent() ? text() : fallback;
  }

  public boolean bool() {
    if (content instanceof Boolean truth) {
      return truth;
    }
    return switch (content instanceof Untyped untyped ? untyped.text.strip() : "") {
      case "1", "true" -> true;
      case "0", "false" -> false;
      default -> throw expected("true or false");
    };
  }

  public boolean bool(boolean fallback) {
    return isPresent() ? bool() : fallback;
  }

  public double number() {
    double number = content instanceof Double exact ? exact : decimal().doubleValue();
    if (!Double.isFinite(number)) {
      throw expected("a finite number");
    }
    return number;
  }

  public double number(double fallback) {
    return isPresent() ? number() : fallback;
  }

  /** Returns a whole number that lies within limits. */
  public long whole(long min, long max) {
    BigDecimal number = decimal();
    // The range comes first, since it is quick whatever the exponent.
    if (number.compareTo(BigDecimal.valueOf(min)) < 0
        || number.compareTo(BigDecimal.valueOf(max)) > 0
        || number.stripTrailingZeros().scale() > 0) {
      throw expected("a whole number from " + min + " to " + max);
    }
    return number.longValue();
  }

  public int integer(int min, int max) {
    return (int) whole(min, max);
  }

  public int integer(int min, int max, int fallback) {
    return isPresent() ? integer(min, max) : fallback;
  }

  private BigDecimal decimal() {
    if (content instanceof BigDecimal number) {
      return number;
    }
    if (content instanceof Double number) {
      return BigDecimal.valueOf(number);
    }
    if (content instanceof Untyped untyped && untyped.text.length() < LONGEST_NUMBER) {
      try {
        return new BigDecimal(untyped.text.strip());
      } catch (NumberFormatException e) {
        throw expected("a number such as 12 or 0.5");
      }
    }
    throw expected("a number");
  }

  /** Returns a colour written as {@code #RRGGBB} or {@code #AARRGGBB}. */
  public Color color() {
    var matcher = COLOR.matcher(text());
    if (!matcher.matches()) {
      throw expected("a colour such as \"#RRGGBB\" or \"#AARRGGBB\"");
    }
    int bits = Integer.parseUnsignedInt(matcher.group(1), 16);
    return matcher.group(1).length() == 6 ? Color.rgb(bits) : Color.argb(bits);
  }

  /** Returns this text if it is one of some words, or the first of them if it is absent. */
  public String oneOf(String... words) {
    String word = text(words[0]);
    if (!Arrays.asList(words).contains(word)) {
      throw expected("one of " + Arrays.toString(words));
    }
    return word;
  }

  /** Returns the form in which {@code maxSpeed}, {@code max_speed} and {@code MAX-SPEED} agree. */
  public static String plainName(String name) {
    return name.replace("_", "").replace("-", "").toLowerCase(Locale.ROOT);
  }

  public BadValue fault(String problem) {
    return place.fault(problem);
  }

  public BadValue expected(String what) {
    return fault("expected " + what + ", but " + (isPresent() ? "found " + this : "it is missing"));
  }

  @Override
  public String toString() {
    if (isText()) {
      String text = text();
      boolean cut = text.length() > LONGEST_QUOTE;
      return '"' + (cut ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
    }
    if (isTable()) {
      return "named fields";
    }
    return isList() || content instanceof int[] ? "a list" : String.valueOf(content);
  }
}
