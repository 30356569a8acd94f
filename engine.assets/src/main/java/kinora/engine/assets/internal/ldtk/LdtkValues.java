package kinora.engine.assets.internal.ldtk;

import java.math.BigDecimal;
import java.util.List;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.internal.tilemap.ShapeLabel;
import kinora.engine.assets.internal.tilemap.TiledProperties;

/** Reads the kinds of value that are found all over an LDtk project. */
final class LdtkValues {
  /** The most pixels in a size, and between a place and its origin. */
  static final int FURTHEST = 1 << 30;

  /** A name is copied into the description of each thing that it holds. */
  private static final int LONGEST_NAME = 256;

  private LdtkValues() {}

  static String name(DataValue value) {
    if (value.text().length() > LONGEST_NAME) {
      throw value.expected("a name within the limit of " + LONGEST_NAME + " characters");
    }
    return value.text();
  }

  /** Returns what a designer typed. LDtk saves text such as "2f" as the number 2.0. */
  static String typed(DataValue value) {
    if (value.content() instanceof BigDecimal) {
      return BigDecimal.valueOf(value.number()).stripTrailingZeros().toPlainString() + "f";
    }
    return value.text("");
  }

  static int uid(DataValue value) {
    return value.integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** Returns a place in pixels, which is 0 if it is absent. */
  static double coordinate(DataValue value) {
    return within(value, -FURTHEST, FURTHEST, 0);
  }

  static double within(DataValue value, int min, int max, double fallback) {
    double number = value.number(fallback);
    if (number < min || number > max) {
      throw value.expected("a number from " + min + " to " + max);
    }
    return number;
  }

  /** Returns an opacity or a pivot's part of a size, brought within 0 and 1. */
  static double fraction(DataValue value, double fallback) {
    return Math.max(0, Math.min(1, value.number(fallback)));
  }

  /** Returns the items of a list that must have some number of them. */
  static List<DataValue> tuple(DataValue list, int size) {
    if (list.items().size() != size) {
      throw list.expected("a list of " + size + " numbers");
    }
    return list.items();
  }

  /** Returns the point that lies some pixels to the right of another, and some below it. */
  static Point from(Point corner, double right, double down) {
    return Point.at(corner.x() + right, corner.y() - down);
  }

  /** Returns the box with a top left corner and a size. */
  static Rect box(Point corner, double width, double height) {
    return Rect.of(corner.x(), corner.y() - height, corner.x() + width, corner.y());
  }

  /** Adds each tag as a property that is true, and marks the kind of collider that one names. */
  static void addTags(NameIndex<Object> properties, List<String> tags) {
    tags.forEach(tag -> markCollision(properties, tag));
    tags.forEach(tag -> properties.add(tag, true));
  }

  static List<String> texts(DataValue list) {
    return list.items().stream().map(DataValue::text).toList();
  }

  /** Adds the property {@code collision}, if it is not there and a name is a kind of collider. */
  static void markCollision(NameIndex<Object> properties, String name) {
    ShapeLabel.kindNamed(name).ifPresent(kind -> properties.add(ShapeLabel.COLLISION, kind));
  }

  static TiledProperties properties(String owner, NameIndex<Object> values) {
    return new TiledProperties("LDtk", owner, values);
  }
}
