package kinora.web.tests.window;

import java.util.HashMap;
import java.util.Map;

/** Prints named values whenever they change. */
final class Watched {
  private final Map<String, Object> last = new HashMap<>();

  void print(String name, Object value) {
    if (!value.equals(last.put(name, value))) {
      System.out.println(name + " " + value);
    }
  }
}
