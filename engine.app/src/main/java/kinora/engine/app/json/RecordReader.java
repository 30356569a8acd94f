package kinora.engine.app.json;

import java.lang.invoke.MethodHandles;
import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.assets.tree.Binder;
import kinora.engine.assets.tree.Place;
import kinora.engine.assets.tree.Value;
import org.jspecify.annotations.Nullable;

/** Makes a game's records from a tree, on any thread. */
public final class RecordReader {
  private RecordReader() {}

  /** Returns the record, or throws with the place in the tree that does not fit it. */
  public static <T> T read(Map<?, ?> fields, Class<T> type, MethodHandles.Lookup lookup) {
    return type.cast(new Binder(lookup).bind(valueOf(fields, Place.root(0)), type));
  }

  /** Takes what a migration may have put in a tree, as well as what a parser does. */
  private static Value valueOf(@Nullable Object tree, Place place) {
    if (tree instanceof Map<?, ?> fields) {
      Map<String, Value> values = new LinkedHashMap<>();
      fields.forEach(
          (key, field) -> {
            String name = String.valueOf(key);
            values.put(name, valueOf(field, place.child(name, 0)));
          });
      return Value.table(place, values);
    }
    if (tree instanceof Collection<?> items) {
      return Value.list(place, new LazyItems(new ArrayList<>(items), place));
    }
    if (tree instanceof Number number && !(tree instanceof Double)) {
      return Value.of(place, new BigDecimal(number.toString()));
    }
    return Value.of(place, tree instanceof Enum<?> constant ? constant.name() : tree);
  }

  /** Makes each value as it is asked for, so that a long list is never in the heap twice. */
  private static final class LazyItems extends AbstractList<Value> {
    private final List<?> items;
    private final Place place;

    LazyItems(List<?> items, Place place) {
      this.items = items;
      this.place = place;
    }

    @Override
    public Value get(int index) {
      return valueOf(items.get(index), place.child(index, 0));
    }

    @Override
    public int size() {
      return items.size();
    }
  }
}
