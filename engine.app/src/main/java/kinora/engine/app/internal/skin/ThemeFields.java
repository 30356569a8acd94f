package kinora.engine.app.internal.skin;

import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import kinora.engine.assets.internal.data.DataValue;

/** Reads the small values of a theme file. Each fault names its place. */
final class ThemeFields {
  /** Far more than a screen, and small enough that no sum of lengths overflows. */
  static final int LONGEST = 10_000;

  private ThemeFields() {}

  /** Refuses a field that is not among some names, since a misspelt one would do nothing. */
  static void only(DataValue table, String kind, Collection<String> names) {
    for (String name : table.fields().keySet()) {
      if (!names.contains(name)) {
        throw table
            .get(name)
            .fault(
                "there is no %s \"%s\"; use one of %s"
                    .formatted(kind, name, String.join(", ", names)));
      }
    }
  }

  static double number(DataValue value, double least) {
    double number = value.number();
    if (number < least || number > LONGEST) {
      String from = least == Math.rint(least) ? String.valueOf((int) least) : "" + least;
      throw value.expected("a number from " + from + " to " + LONGEST);
    }
    return number;
  }

  static double length(DataValue value) {
    return number(value, 0);
  }

  /** Returns the items of a list of some length. */
  static List<DataValue> items(DataValue value, int count, String form) {
    if (!value.isList() || value.items().size() != count) {
      throw value.expected(form);
    }
    return value.items();
  }

  /** Returns left, top, right and bottom, which may be written as one number or as two. */
  static List<DataValue> edges(DataValue value) {
    if (!value.isList()) {
      return List.of(value, value, value, value);
    }
    List<DataValue> items = value.items();
    return items.size() == 2
        ? List.of(items.get(0), items.get(1), items.get(0), items.get(1))
        : items(value, 4, "one number, [horizontal, vertical] or [left, top, right, bottom]");
  }

  /** Gives the place of a value to the error of a method that refuses it. */
  static <T> T at(DataValue value, Supplier<T> use) {
    try {
      return use.get();
    } catch (IllegalArgumentException e) {
      throw value.fault(String.valueOf(e.getMessage()));
    }
  }
}
