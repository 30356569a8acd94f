package kinora.services.lua.reference;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinora.services.lua.EmptyGame;
import kinora.services.lua.LanguageTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs generated code here and in the program {@code lua5.2}, and compares what comes out. */
class ReferenceTest {
  private static final List<String> LOCALES = List.of("tr-TR", "de-DE", "ar-EG", "th-TH-u-nu-thai");

  @TempDir Path folder;
  private final List<String> differences = new ArrayList<>();

  @Test
  void aSampleAgrees() throws Exception {
    compareAll(0, 150);
  }

  @Test
  void theStoredValuesAreLuas() throws Exception {
    Map<String, String> values = LanguageTest.values();
    var script = new StringBuilder();
    for (String code : values.keySet()) {
      script.append("print(load(").append(Dice.quote(code)).append(", '=s')())\n");
    }
    assertEquals(
        List.copyOf(values.values()),
        reference(script.toString()).stream().map(line -> line.replace('\t', ',')).toList());
  }

  @Test
  @Tag("soak")
  void manyCasesAgreeInEveryLocale() throws Exception {
    Locale original = Locale.getDefault();
    try {
      for (int seed = 1; seed <= Integer.getInteger("kinora.test.luaRounds", 24); seed++) {
        Locale.setDefault(Locale.forLanguageTag(LOCALES.get(seed % LOCALES.size())));
        compareAll(seed, 600);
      }
    } finally {
      Locale.setDefault(original);
    }
  }

  private void compareAll(long seed, int count) throws Exception {
    var dice = new Dice(seed);
    var library = new LibraryCases(dice);
    var programs = new Programs(dice);
    List<Supplier<String>> kinds =
        List.of(
            library::numberToText,
            library::textToNumber,
            library::format,
            library::pattern,
            library::string,
            library::table,
            library::exactMath,
            library::bits,
            library::anyArguments,
            library::operator);
    for (Supplier<String> kind : kinds) {
      compare(cases(kind, count), String::equals);
    }
    compare(cases(library::roundedMath, count), ReferenceTest::nearlyEqual);
    compare(cases(programs::program, count / 6), String::equals);
    compareSyntax(cases(programs::damaged, count / 3));
    assertEquals("", differences.stream().limit(25).collect(Collectors.joining("\n")));
  }

  private static List<String> cases(Supplier<String> kind, int count) {
    return Stream.generate(kind).limit(count).toList();
  }

  /** Java's functions and C's each promise to be within a few units in the last place. */
  private static boolean nearlyEqual(String expected, String actual) {
    if (expected.equals(actual)) {
      return true;
    }
    double number = Double.parseDouble(expected.replace("true ", ""));
    return Math.abs(number - Double.parseDouble(actual.replace("true ", "")))
        <= 3 * Math.ulp(number);
  }

  private void compare(List<String> cases, BiPredicate<String, String> agree) throws Exception {
    var script = new StringBuilder(harness());
    cases.forEach(body -> script.append("T(function() ").append(body).append(" end)\n"));
    script.append("finish()");
    List<String> expected = reference(script.toString());
    try (var game = new EmptyGame()) {
      game.lua.setBudget(1_000_000_000);
      game.lua.load("s", script.toString());
      assertEquals(List.of(), game.lua.errors());
      String results = game.lua.fire("results", Map.of()).get(0).type();
      note(cases, expected, results.lines().toList(), agree);
    }
  }

  private void compareSyntax(List<String> sources) throws Exception {
    var script = new StringBuilder();
    List<String> actual = new ArrayList<>();
    try (var game = new EmptyGame()) {
      for (String body : sources) {
        String source = "local function unused() " + body + "\nend";
        script.append("print(((select(2, load(").append(Dice.quote(source));
        script.append(", '=s')) or ''):gsub('%c', ' ')))\n");
        game.lua.load("s", source);
        String error = game.lua.errors().stream().map(Object::toString).findFirst().orElse("");
        actual.add(error.replaceAll("\\p{Cntrl}", " "));
      }
    }
    note(sources, reference(script.toString()), actual, ReferenceTest::sameSyntaxError);
  }

  /**
   * Lua finds a misplaced goto while it parses, and blames the line where it gave up. Here that is
   * found afterwards, and the goto's own line is blamed. A message is also cut at 500 characters.
   */
  private static boolean sameSyntaxError(String expected, String actual) {
    if (expected.matches("s:\\d+: (<goto|<break>|no visible label|label ).*")) {
      return actual.contains(expected.replaceFirst("s:\\d+", "")) || actual.contains(" near ");
    }
    return actual.length() < 500 ? expected.equals(actual) : expected.startsWith(actual);
  }

  private void note(
      List<String> cases,
      List<String> expected,
      List<String> actual,
      BiPredicate<String, String> agree) {
    assertEquals(cases.size(), expected.size());
    assertEquals(cases.size(), actual.size());
    for (int i = 0; i < cases.size(); i++) {
      if (!agree.test(expected.get(i), actual.get(i))) {
        differences.add(
            cases.get(i) + "\n  lua5.2: " + expected.get(i) + "\n  ours:   " + actual.get(i));
      }
    }
  }

  private static String harness() throws IOException {
    try (InputStream in = ReferenceTest.class.getResourceAsStream("harness.lua")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private List<String> reference(String script) throws Exception {
    Files.writeString(folder.resolve("s"), script);
    var command = new ProcessBuilder("lua5.2", "s").directory(folder.toFile());
    Process process;
    try {
      process = command.redirectErrorStream(true).start();
    } catch (IOException e) {
      return abort("lua5.2 is not installed");
    }
    String output = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
    assertEquals(0, process.waitFor(), output);
    return output.lines().toList();
  }
}
