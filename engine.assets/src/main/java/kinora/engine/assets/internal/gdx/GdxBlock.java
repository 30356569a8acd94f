package kinora.engine.assets.internal.gdx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinora.engine.assets.internal.data.FilePosition;
import org.jspecify.annotations.Nullable;

/**
 * A page or a region of a libGDX atlas: a line with its name, and lines of {@code field: values}.
 *
 * @param fields those that are of use here
 */
record GdxBlock(String name, int line, Map<String, Field> fields) {
  static final int MOST_BLOCKS = 100_000;

  private static final Set<String> OF_REGIONS =
      Set.of("xy", "bounds", "orig", "offset", "offsets", "rotate", "index", "split");

  record Field(String values, FilePosition place) {}

  /** Blank lines are passed over, since a block's fields tell whether it is a page. */
  static List<GdxBlock> readAll(String text) throws IOException {
    List<GdxBlock> blocks = new ArrayList<>();
    Iterator<String> lines = text.lines().iterator();
    for (int number = 1; lines.hasNext(); number++) {
      String line = lines.next().strip();
      int colon = line.indexOf(':');
      if (colon < 0 ? !line.isEmpty() : isAbsolutePath(line, colon)) {
        if (blocks.size() == MOST_BLOCKS) {
          throw new IOException("its regions and pages are past the limit of 100,000");
        }
        blocks.add(new GdxBlock(line, number, new HashMap<>()));
      } else if (colon >= 0 && !blocks.isEmpty()) {
        String field = line.substring(0, colon).strip();
        if (OF_REGIONS.contains(field) || field.equals("size") || field.equals("pma")) {
          FilePosition place = FilePosition.root(0).child(field, number);
          blocks
              .get(blocks.size() - 1)
              .fields
              .put(field, new Field(line.substring(colon + 1).strip(), place));
        }
      }
    }
    return blocks;
  }

  private static boolean isAbsolutePath(String line, int colon) {
    return colon == 1 && (line.startsWith("\\", 2) || line.startsWith("/", 2));
  }

  boolean isPage() {
    return fields.keySet().stream().noneMatch(OF_REGIONS::contains);
  }

  boolean has(String field) {
    return fields.containsKey(field);
  }

  String text(String field, String fallback) {
    Field found = fields.get(field);
    return found == null ? fallback : found.values;
  }

  /** Returns a field's whole numbers, which must be as many as a count and within a range. */
  int @Nullable [] numbers(String field, int count, int least, int most) {
    Field found = fields.get(field);
    if (found == null) {
      return null;
    }
    String[] parts = found.values.split(",", count + 1);
    int[] numbers = new int[count];
    boolean sound = parts.length == count;
    for (int i = 0; sound && i < count; i++) {
      try {
        numbers[i] = Integer.parseInt(parts[i].strip());
        sound = numbers[i] >= least && numbers[i] <= most;
      } catch (NumberFormatException e) {
        sound = false;
      }
    }
    if (!sound) {
      String amount = count == 1 ? "a whole number" : count + " whole numbers";
      throw expected(field, amount + " from " + least + " to " + most);
    }
    return numbers;
  }

  RuntimeException expected(String field, String what) {
    Field found = fields.get(field);
    if (found == null) {
      return fault("the field \"" + field + "\" is missing");
    }
    String shown = found.values.substring(0, Math.min(60, found.values.length()));
    return found.place.fault("expected " + what + ", but found \"" + shown + "\"");
  }

  RuntimeException fault(String problem) {
    return FilePosition.root(0).child(name, line).fault(problem);
  }
}
