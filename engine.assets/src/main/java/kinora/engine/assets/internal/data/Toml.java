package kinora.engine.assets.internal.data;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import kinora.engine.assets.internal.source.SizeLimits;
import org.jspecify.annotations.Nullable;

/** Reads TOML. Its parser keeps no positions, so a faulty field's line is searched for. */
public final class Toml {
  private static final TomlFactory FACTORY = new TomlFactory();

  /** What may complete a file that is cut at a line's end. */
  private static final List<String> CLOSERS = List.of("", "]", "\"\"\"", "'''", "]]", "]}", "]}]");

  static {
    FACTORY.setStreamReadConstraints(
        StreamReadConstraints.builder().maxNestingDepth(SizeLimits.NESTING).build());
  }

  private Toml() {}

  /** Parses a document and gives it to a reader, adding the line to any {@link BadValue}. */
  public static <T> T read(String text, Function<DataValue, T> reader) throws IOException {
    try {
      return reader.apply(parse(text));
    } catch (BadValue e) {
      FilePosition place = e.place;
      if (place.parent() == null) {
        throw e;
      }
      throw new BadValue(
          new FilePosition(place.parent(), place.key(), lineOf(place, text)), e.problem, e);
    }
  }

  private static DataValue parse(String text) throws IOException {
    try {
      return Json.read(FACTORY.createParser(text), Json.Kind.PLAIN);
    } catch (StreamConstraintsException e) {
      throw new IOException("a number in it is too long, or it nests past the limit of 256", e);
    } catch (JsonProcessingException e) {
      throw SyntaxErrors.toml(text, e);
    }
  }

  /** Finds the fewest lines that hold the place or, for a missing field, its table. */
  private static int lineOf(FilePosition place, String text) {
    List<String> lines = text.lines().toList();
    FilePosition sought = place;
    while (sought.parent() != null && !holds(lines, sought)) {
      sought = sought.parent();
    }
    int low = 1;
    int high = lines.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (holds(lines.subList(0, middle), sought)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  private static boolean holds(List<String> lines, FilePosition place) {
    String start = String.join("\n", lines) + "\n";
    for (String closer : CLOSERS) {
      try {
        return at(parse(start + closer), place) != null;
      } catch (IOException | BadValue e) {
        // A fault in a field is the one being sought; other faults come from the cut.
        if (e instanceof BadValue bad && bad.place.parent() != null) {
          return true;
        }
      }
    }
    return false;
  }

  private static @Nullable DataValue at(DataValue root, FilePosition place) {
    if (place.parent() == null) {
      return root;
    }
    DataValue parent = at(root, place.parent());
    if (parent == null) {
      return null;
    }
    if (place.key() instanceof Integer index) {
      return parent.isList() && index < parent.items().size() ? parent.items().get(index) : null;
    }
    return parent.isTable() ? parent.fields().get(place.key().toString()) : null;
  }
}
