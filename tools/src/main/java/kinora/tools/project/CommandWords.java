package kinora.tools.project;

import java.util.List;
import java.util.regex.Pattern;

/** Splits a setting that holds a command's arguments. */
public final class CommandWords {
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");
  private static final Pattern WORD = Pattern.compile("(?:" + QUOTED + "|[^\\s\"']+)++");

  private CommandWords() {}

  /**
   * Returns the words of a setting. Spaces part them, except between single or double quotes. A
   * backslash is plain text, as it is in a path on Windows.
   */
  public static List<String> of(GoalSettings settings, String name) {
    String text = settings.find(name).orElse("");
    if (!WORD.matcher(text).replaceAll("").isBlank()) {
      throw new GoalFailure("The setting '" + name + "' has a quote that is not closed: " + text);
    }
    return WORD.matcher(text)
        .results()
        .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
        .toList();
  }
}
