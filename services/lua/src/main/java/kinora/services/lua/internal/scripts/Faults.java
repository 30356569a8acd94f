package kinora.services.lua.internal.scripts;

import static java.lang.System.Logger.Level.WARNING;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinora.services.lua.ScriptError;

/** What has gone wrong with each script since it last loaded. */
final class Faults {
  private static final int KEPT = 20;
  private static final int LONGEST_MESSAGE = 500;

  private final Map<String, Map<Integer, ScriptError>> byScript = new LinkedHashMap<>();

  /** Notes and logs an error, unless its line has one or its script has too many. */
  void report(String script, int line, String message) {
    Map<Integer, ScriptError> byLine = of(script);
    if (byLine.size() < KEPT && !byLine.containsKey(line)) {
      add(script, line, message);
    }
  }

  /** Notes and logs why something was switched off, in place of a lesser error if need be. */
  void reportStop(String script, int line, String message) {
    Map<Integer, ScriptError> byLine = of(script);
    ScriptError earlier = byLine.get(line);
    if (earlier == null && byLine.size() == KEPT) {
      byLine.remove(byLine.keySet().iterator().next());
    }
    if (earlier == null || !earlier.message().equals(message)) {
      add(script, line, message);
    }
  }

  private void add(String script, int line, String message) {
    String brief = message.substring(0, Math.min(message.length(), LONGEST_MESSAGE));
    var error = new ScriptError(script, line, brief);
    of(script).put(line, error);
    System.getLogger("kinora.lua").log(WARNING, error.toString());
  }

  private Map<Integer, ScriptError> of(String script) {
    return byScript.computeIfAbsent(script, name -> new LinkedHashMap<>());
  }

  List<ScriptError> all() {
    return byScript.values().stream().flatMap(byLine -> byLine.values().stream()).toList();
  }

  void forget(String script) {
    byScript.remove(script);
  }

  void clear() {
    byScript.clear();
  }
}
