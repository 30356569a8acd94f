package kinora.web.tests.assets;

import static kinora.engine.app.ui.Strings.arg;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetScope;
import kinora.engine.app.ui.Strings;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;

/** Prints the entries of several languages, and then changes to one whose font is deferred. */
final class LanguageSteps {
  /** The language with a font. */
  static final String LATER = "he";

  private LanguageSteps() {}

  static AssetScope open(Path folder) {
    return Assets.open(
        AssetSource.folder(folder.resolve("game")),
        AssetSource.pack(folder.resolve("more.pack")),
        AssetSource.mods(folder.resolve("mods")));
  }

  static void start() {
    AssetScope assets = open(Path.of("languages"));
    Strings strings = Strings.load(assets, "text", "en");
    lines(strings).forEach(line -> System.out.println("= " + line));
    try {
      strings.setLanguage(LATER);
    } catch (AssetException e) {
      System.out.println("at once: " + e.getMessage());
    }
    strings.setLanguageLater(LATER);
    assets
        .fontLater("sans.ttf")
        .whenDone(
            done ->
                System.out.println(
                    "later: " + strings.language() + " " + strings.font().orElseThrow().name()));
  }

  /** Returns lines that a JVM and a browser must agree on. */
  static List<String> lines(Strings strings) {
    var random = new Random(5);
    List<Number> numbers =
        new ArrayList<>(List.of(0, 1, 2, 3, 11, 21, 1_000_000, -1.5, 0.145f, 2e23, Double.NaN));
    for (int i = 0; i < 20; i++) {
      numbers.add(random.nextInt(100_000_000) / 1000.0);
      numbers.add(random.nextDouble() * 3);
    }
    List<String> lines = new ArrayList<>();
    for (String language : strings.languages()) {
      if (!language.equals(LATER)) {
        strings.setLanguage(language);
        for (Number n : numbers) {
          String text = strings.get("all", arg("n", n), arg("who", "\u0639\u0644\u064A B"));
          lines.add(language + " " + strings.isRightToLeft() + " " + text);
        }
      }
    }
    return lines;
  }
}
