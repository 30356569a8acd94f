package kinora.engine.assets.internal.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.tilemap.TiledProperties.Choice;
import org.jspecify.annotations.Nullable;

/** An enum of a Tiled project, whose values a file may hold by name or by number. */
final class CustomEnum {
  private final List<String> names;
  private final Map<String, Integer> places = new HashMap<>();
  private final boolean isFlags;

  CustomEnum(DataValue definition) {
    names = definition.get("values").items().stream().map(DataValue::text).toList();
    for (int i = 0; i < names.size(); i++) {
      places.putIfAbsent(names.get(i), i);
    }
    isFlags = definition.get("valuesAsFlags").bool(false);
  }

  /** Returns the value with a text, or null if the enum has lost it. */
  @Nullable Choice named(String text) {
    if (!isFlags) {
      Integer place = places.get(text);
      return place == null ? null : numbered(place);
    }
    int bits = 0;
    for (String name : text.split(",", Integer.SIZE + 1)) {
      int place = places.getOrDefault(name, Integer.SIZE);
      if (place < Integer.SIZE) {
        bits |= 1 << place;
      } else if (!name.isEmpty()) {
        return null;
      }
    }
    return numbered(bits);
  }

  /** Returns the value with a number, or null if the enum has lost it. */
  @Nullable Choice numbered(int number) {
    if (!isFlags) {
      return number >= 0 && number < names.size() ? new Choice(names.get(number), number) : null;
    }
    List<String> set = new ArrayList<>();
    for (int i = 0; i < Math.min(names.size(), Integer.SIZE); i++) {
      if ((number & (1 << i)) != 0) {
        set.add(names.get(i));
      }
    }
    return new Choice(String.join(",", set), number);
  }
}
