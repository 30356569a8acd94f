package kinora.engine.assets.internal.tiled;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kinora.engine.assets.internal.data.DataValue;
import org.junit.jupiter.api.Test;

/** A world's patterns capture what Java's do. */
class NamePatternTest {
  private static final String[] ATOMS =
      "a B 0 _ - . \\. \\d \\D \\w \\W \\s \\S [0-9] [^a_] [-\\d] [a-c.-] (?:a|0_|\\d\\d) (?:-?1)"
          .split(" ");
  private static final String[] REPEATS = {
    "", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{1,}", "{0,2}", "{1,3}?"
  };

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static String pieces(Random random, int most) {
    var text = new StringBuilder();
    for (int left = random.nextInt(most + 1); left > 0; left--) {
      text.append(pick(random, ATOMS)).append(pick(random, REPEATS));
    }
    return text.toString();
  }

  @Test
  void seededPatternsOnSeededNames() {
    var random = new Random(1);
    int matches = 0;
    for (int i = 0; i < 2000; i++) {
      String regexp =
          pick(random, "", "", "^", "(?i)")
              + pieces(random, 1)
              + "(%s)%s".formatted(pieces(random, 2), pick(random, "", "", "?"))
              + pieces(random, 1)
              + pick(random, "(", "(?<y>", "(a|")
              + pieces(random, 2)
              + pick(random, ")", ")$", ")|b");
      var ours = new NamePattern(DataValue.plain(regexp));
      Pattern theirs = Pattern.compile(regexp);
      for (int n = 0; n < 10; n++) {
        var name = new StringBuilder();
        random.ints(random.nextInt(10), 0, 11).forEach(c -> name.append("aAbB001_-. ".charAt(c)));
        Matcher match = theirs.matcher(name);
        List<String> expected = match.find() ? List.of(group(match, 1), group(match, 2)) : null;
        matches += expected == null ? 0 : 1;
        assertEquals(
            expected, ours.find(name.toString(), new NamePattern.Steps()), regexp + " in " + name);
      }
    }
    assertTrue(matches > 5000, matches + " matches");
  }

  private static String group(Matcher match, int number) {
    return match.group(number) == null ? "" : match.group(number);
  }
}
