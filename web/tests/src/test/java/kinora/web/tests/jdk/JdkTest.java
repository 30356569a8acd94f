package kinora.web.tests.jdk;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kinora.web.tests.Sites;
import kinora.web.tests.Tab;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The JVM that runs the tests is the reference for what compiled code must compute. */
class JdkTest {
  static Stream<String> topics() {
    return JdkProbe.TOPICS.keySet().stream().sorted();
  }

  @ParameterizedTest
  @MethodSource("topics")
  void aBrowserComputesWhatTheJvmDoes(String topic) {
    List<String> expected = onJvm(topic);
    List<String> actual = inBrowser(topic);
    assertFalse(expected.isEmpty());
    List<String> failed =
        expected.stream()
            .filter(line -> !actual.contains(line))
            .map(JdkTest::check)
            .filter(
                check -> Runtime.version().feature() >= 19 || !check.equals(TextChecks.SHORTEST))
            .toList();
    assertTrue(failed.isEmpty(), () -> failed + firstDifferences(topic, failed));
  }

  private static String firstDifferences(String topic, List<String> checks) {
    String[] args = Stream.concat(Stream.of(topic), checks.stream()).toArray(String[]::new);
    List<String> expected = onJvm(args);
    List<String> actual = inBrowser(args);
    Map<String, String> first = new LinkedHashMap<>();
    for (int i = 0; i < expected.size(); i++) {
      if (!expected.get(i).equals(actual.get(i))) {
        first.putIfAbsent(
            check(expected.get(i)),
            "\nJVM:     " + expected.get(i) + "\nbrowser: " + actual.get(i));
      }
    }
    return String.join("", first.values());
  }

  private static String check(String line) {
    return line.substring(0, line.indexOf(' '));
  }

  private static List<String> onJvm(String... args) {
    List<String> lines = new ArrayList<>();
    JdkProbe.run(List.of(args), lines::add);
    return lines;
  }

  private static List<String> inBrowser(String... args) {
    try (var tab = new Tab().visit(Sites.of(JdkProbe.class), args)) {
      tab.awaitLine("finished");
      return tab.lines;
    }
  }
}
