package kinora.engine.assets.internal.tiled;

import java.util.List;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.data.DataValue;
import org.jspecify.annotations.Nullable;

/** A rule of a world that places maps by two numbers in their files' names. */
final class WorldPattern {
  private final DataValue source;
  private final NamePattern regexp;
  private final double multiplierX;
  private final double multiplierY;
  private final double offsetX;
  private final double offsetY;

  WorldPattern(DataValue source) {
    this.source = source;
    regexp = new NamePattern(source.get("regexp"));
    if (regexp.groups() != 2) {
      throw source.get("regexp").expected("a pattern with two groups, which capture x and y");
    }
    multiplierX = multiplier(source.get("multiplierX"));
    multiplierY = multiplier(source.get("multiplierY"));
    offsetX = ObjectShapes.coordinate(source.get("offsetX"));
    offsetY = ObjectShapes.coordinate(source.get("offsetY"));
  }

  private static double multiplier(DataValue value) {
    double multiplier = value.isPresent() ? ObjectShapes.coordinate(value) : 1;
    if (multiplier == 0) {
      throw value.expected("a number other than 0, such as a map's size in pixels");
    }
    return multiplier;
  }

  /** Returns the top left corner of the map with a name, or null if the name does not match. */
  @Nullable Point corner(String name, NamePattern.Steps steps) {
    List<String> numbers = regexp.find(name, steps);
    if (numbers == null) {
      return null;
    }
    double x = number(numbers.get(0)) * multiplierX + offsetX;
    double y = number(numbers.get(1)) * multiplierY + offsetY;
    if (Math.max(Math.abs(x), Math.abs(y)) > ObjectShapes.FARTHEST) {
      throw source.fault("it puts " + name + " past the limit of a billion pixels away");
    }
    return Point.at(x, 0 - y);
  }

  /** Tiled takes what is no number as 0. */
  private static int number(String text) {
    try {
      return Integer.parseInt(text.strip());
    } catch (NumberFormatException e) {
      return 0;
    }
  }
}
