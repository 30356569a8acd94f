package kinora.engine.assets.internal.data;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import kinora.engine.assets.internal.source.SizeLimits;

/**
 * Reads TOML 1.0, with dates as text. It is more lenient in four ways: a dotted key may add to a
 * table that a header made, whole numbers may pass 64 bits, an escape may be half of a surrogate
 * pair, and dates are not checked against the calendar.
 */
public final class Toml {
  /** How a table or a list that may still grow was made. One in braces or brackets never grows. */
  private enum Origin {
    /** On the way to another's header, so that its own may still come. */
    IMPLIED,
    DEFINED,
    TABLE_LIST
  }

  private final TomlScanner in;
  private final IdentityHashMap<DataValue, Origin> growing = new IdentityHashMap<>();
  private int count;

  private Toml(String text) {
    in = new TomlScanner(text);
  }

  /** Parses a document. */
  public static DataValue read(String text) throws TooLarge {
    return new Toml(text).document();
  }

  private DataValue document() throws TooLarge {
    DataValue root = table(FilePosition.root(1));
    DataValue table = root;
    for (in.skipBlankLines(); !in.isAtEnd(); in.skipBlankLines()) {
      if (in.take("[[")) {
        table = listHeader(root);
      } else if (in.take("[")) {
        table = header(root);
      } else {
        field(table);
      }
      in.endLine();
    }
    return root;
  }

  private DataValue header(DataValue root) throws TooLarge {
    List<String> key = in.key();
    in.expect("]");
    DataValue table = enter(holderOf(key, root, Origin.IMPLIED), last(key));
    if (growing.put(table, Origin.DEFINED) != Origin.IMPLIED) {
      throw in.fault("the table is given twice");
    }
    return table;
  }

  private DataValue listHeader(DataValue root) throws TooLarge {
    List<String> key = in.key();
    in.expect("]]");
    DataValue holder = holderOf(key, root, Origin.IMPLIED);
    DataValue list = holder.fields().get(last(key));
    if (list == null) {
      list = list(placeIn(holder, last(key)));
      holder.fields().put(last(key), list);
      growing.put(list, Origin.TABLE_LIST);
    } else if (growing.get(list) != Origin.TABLE_LIST) {
      throw givenTwice();
    }
    DataValue table = table(placeIn(list, list.items().size()));
    list.items().add(table);
    return table;
  }

  private void field(DataValue table) throws TooLarge {
    List<String> key = in.key();
    in.expect("=");
    DataValue holder = holderOf(key, table, Origin.DEFINED);
    if (holder.fields().containsKey(last(key))) {
      throw givenTwice();
    }
    in.skipSpaces();
    holder.fields().put(last(key), value(placeIn(holder, last(key))));
  }

  /** Follows all of a key but its last part. A list of tables stands for its latest one. */
  private DataValue holderOf(List<String> key, DataValue start, Origin passed) throws TooLarge {
    DataValue table = start;
    for (String name : key.subList(0, key.size() - 1)) {
      table = enter(table, name);
      if (table.isList()) {
        table = last(table.items());
      } else if (passed == Origin.DEFINED) {
        growing.put(table, passed);
      }
    }
    return table;
  }

  /** Returns a field that may grow, which is a new table if there was none. */
  private DataValue enter(DataValue table, String name) throws TooLarge {
    DataValue field = table.fields().get(name);
    if (field == null) {
      field = table(placeIn(table, name));
      table.fields().put(name, field);
      growing.put(field, Origin.IMPLIED);
    } else if (!growing.containsKey(field)) {
      throw givenTwice();
    }
    return field;
  }

  private DataValue value(FilePosition place) throws TooLarge {
    if (in.take("[")) {
      return itemsInBrackets(list(place));
    }
    if (in.take("{")) {
      return fieldsInBraces(table(place));
    }
    count();
    return DataValue.of(place, in.scalar(place));
  }

  private DataValue itemsInBrackets(DataValue list) throws TooLarge {
    do {
      in.skipBlankLines();
      if (in.take("]")) {
        return list;
      }
      list.items().add(value(placeIn(list, list.items().size())));
      in.skipBlankLines();
    } while (in.take(","));
    in.closeAfterValue("]");
    return list;
  }

  private DataValue fieldsInBraces(DataValue table) throws TooLarge {
    in.skipSpaces();
    if (!in.take("}")) {
      do {
        field(table);
        in.skipSpaces();
      } while (in.take(","));
      in.closeAfterValue("}");
    }
    return table;
  }

  private DataValue table(FilePosition place) throws TooLarge {
    count();
    return DataValue.table(place.checkNesting(), new LinkedHashMap<>());
  }

  private DataValue list(FilePosition place) throws TooLarge {
    count();
    return DataValue.list(place.checkNesting(), new ArrayList<>());
  }

  private void count() throws TooLarge {
    if (++count > SizeLimits.VALUES) {
      throw TooLarge.inValues();
    }
  }

  private FilePosition placeIn(DataValue holder, Object key) {
    return holder.place().child(key, in.line());
  }

  private BadValue givenTwice() {
    return in.fault("the key is given twice");
  }

  private static <T> T last(List<T> items) {
    return items.get(items.size() - 1);
  }
}
