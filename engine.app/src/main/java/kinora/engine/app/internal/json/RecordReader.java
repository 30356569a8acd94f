package kinora.engine.app.internal.json;

import java.lang.invoke.MethodHandles;
import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.FilePosition;
import kinora.engine.assets.internal.data.RecordBinder;
import org.jspecify.annotations.Nullable;

/** Makes a game's records from a tree, on any thread. */
public final class RecordReader {
  private RecordReader() {}

  /** Returns the record, or throws with the place in the tree that does not fit it. */
  public static <T> T read(Map<?, ?> fields, Class<T> type, MethodHandles.Lookup lookup) {
    return type.cast(new RecordBinder(lookup).bind(valueOf(fields, FilePosition.root(0)), type));
  }

  /** Takes what a migration may have put in a tree, as well as what a parser does. */
  private static DataValue valueOf(@Nullable Object tree, FilePosition place) {
    if (tree instanceof Map<?, ?> fields) {
      Map<String, DataValue> values = new LinkedHashMap<>();
      fields.forEach(
          (key, field) -> {
            String name = String.valueOf(key);
            values.put(name, valueOf(field, place.child(name, 0)));
          });
      return DataValue.table(place, values);
    }
    if (tree instanceof Collection<?> items) {
      return DataValue.list(place, new LazyItems(new ArrayList<>(items), place));
    }
    if (tree instanceof Number number && !(tree instanceof Double)) {
      return DataValue.of(place, new BigDecimal(number.toString()));
    }
    return DataValue.of(place, tree instanceof Enum<?> constant ? constant.name() : tree);
  }

  /** Makes each value as it is asked for, so that a long list is never in the heap twice. */
  private static final class LazyItems extends AbstractList<DataValue> {
    private final List<?> items;
    private final FilePosition place;

    LazyItems(List<?> items, FilePosition place) {
      this.items = items;
      this.place = place;
    }

    @Override
    public DataValue get(int index) {
      return valueOf(items.get(index), place.child(index, 0));
    }

    @Override
    public int size() {
      return items.size();
    }
  }
}
