package kinora.bench.harness;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** The command line of {@code ./run bench}. */
public record Options(Pattern pattern, int rounds, Set<String> flags) {
  public static final String USAGE =
      """
      Usage: ./run bench [PATTERN] [--quick | --brief] [--ours | --release] [--rounds N]
                         [--gc] [--verbose] [--list]
        PATTERN     a regular expression, found anywhere in a row's name; the rows
                    under ".more." run only when it contains "more"
        --quick     one short fork for each side, and fewer launches
        --brief     shorter still; with no release beside them, the draw rows share this JVM
        --ours      leave out the peers
        --release   have the last release as the only peer, in every row that it can run
        --rounds N  let the sides take turns N times as often, and report the medians
        --gc        also show the bytes that the engine's side allocates, in JMH's rows
        --verbose   show JMH's own output
        --list      name the rows and stop
      The last release is the commit in .ci/api-baseline, built once into bench/.release.
      It is a peer of the draw, lights, still, widget, warmup, launch and survivors rows by default.
      Every side runs on the JDK in JAVA_HOME.""";
  private static final Set<String> FLAGS =
      Set.of("--quick", "--brief", "--ours", "--release", "--gc", "--verbose", "--list");

  /** How long each side is measured for. */
  public enum Length {
    BRIEF,
    QUICK,
    FULL
  }

  /** Throws {@link IllegalArgumentException}, with what to tell the user, at a bad argument. */
  public static Options parse(List<String> arguments) {
    Deque<String> rest = new ArrayDeque<>(arguments);
    Set<String> flags = new HashSet<>();
    String pattern = null;
    int rounds = 1;
    while (!rest.isEmpty()) {
      String word = rest.pop();
      if (FLAGS.contains(word)) {
        flags.add(word);
      } else if (word.equals("--rounds")) {
        rounds = rounds(rest.poll());
      } else if (word.startsWith("-") || pattern != null) {
        throw new IllegalArgumentException("'" + word + "' is not expected.\n" + USAGE);
      } else {
        pattern = word;
      }
    }
    if (flags.containsAll(List.of("--ours", "--release"))) {
      throw new IllegalArgumentException("--ours and --release cannot be used together.");
    }
    return new Options(compile(pattern == null ? "" : pattern), rounds, Set.copyOf(flags));
  }

  /** Returns those of a work's rows that the pattern asks for. */
  public List<String> rowsOf(Work work) {
    return work.rows().stream()
        .filter(row -> pattern.pattern().contains("more") || !row.contains(".more."))
        .filter(pattern.asPredicate())
        .toList();
  }

  public Length length() {
    if (flags.contains("--brief")) {
      return Length.BRIEF;
    }
    return flags.contains("--quick") ? Length.QUICK : Length.FULL;
  }

  public boolean wantsRelease(Work work) {
    return flags.contains("--release") || (!flags.contains("--ours") && work.isBesideRelease());
  }

  public boolean wantsOtherPeers() {
    return !flags.contains("--release") && !flags.contains("--ours");
  }

  public boolean list() {
    return flags.contains("--list");
  }

  boolean gc() {
    return flags.contains("--gc");
  }

  boolean verbose() {
    return flags.contains("--verbose");
  }

  private static int rounds(@Nullable String text) {
    if (text == null || !text.matches("[1-9][0-9]{0,2}")) {
      throw new IllegalArgumentException(
          "--rounds needs a number from 1 to 999" + (text == null ? "." : ", not '" + text + "'."));
    }
    return Integer.parseInt(text);
  }

  private static Pattern compile(String pattern) {
    try {
      return Pattern.compile(pattern);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(
          "'" + pattern + "' is not a regular expression: " + e.getDescription(), e);
    }
  }
}
