package kinora.web.tests.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import kinora.engine.api.AssetScope;
import kinora.engine.app.ui.Strings;
import kinora.engine.assets.Pack;
import kinora.web.compiler.site.FileChoice;
import kinora.web.compiler.site.PageSettings;
import kinora.web.tests.Sites;
import kinora.web.tests.Tab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguagesTest {
  private static final String ENTRIES =
      """
      [strings]
      all = \"""l'{who}: <b>{n, plural, zero {z#} one {o#} two {t#} few {f#} many {m#} \\
        other {#}}</b> {n, selectordinal, one {st} few {rd} other {th}} \\
        {n, number, percent} {n, number, ::.00 +!}\"""
      """;

  @TempDir Path project;

  private Path put(String path, String text) throws IOException {
    Files.createDirectories(project.resolve(path).getParent());
    return Files.writeString(project.resolve(path), text);
  }

  private Path site(String name, List<String> deferred) {
    var choice = new FileChoice(project, List.of("languages"), deferred);
    return Sites.of(AssetsProbe.class, name, PageSettings.titled(name).withFiles(choice));
  }

  private static List<String> languagesOf(Path site) throws IOException {
    return Pattern.compile("/cldr/(\\w+)\\.toml")
        .matcher(Files.readString(site.resolve("index.html")))
        .results()
        .map(found -> found.group(1))
        .toList();
  }

  @Test
  void aPageWritesWhatTheJvmDoesWithOnlyItsOwnLanguagesData() throws IOException {
    String file = "version = 2\n" + ENTRIES;
    for (String language : List.of("en", "ru", "ar", "ar-EG", "fr", "de_CH")) {
      put("languages/game/text/" + language + ".toml", file);
    }
    put("languages/game/text/hi.toml", "\uFEFFnumbers = 'native'\r\n" + file);
    put("languages/game/text/orcish.toml", "locale = 'cy'\n" + file);
    put("languages/game/text/he.toml", "font = '../sans.ttf'\n" + file);
    put("languages/game/text/ja.toml", "version = 1\n[strings]\nall = '{0}'");
    put("languages/game/to.toml", "version = 2\nspeed = 3");
    put("languages/mods/polish/mod.toml", "id = 'p'\nname = 'P'\nversion = '1'");
    put("languages/mods/polish/text/pl.toml", file);
    put("packed/text/pt-PT.toml", file);
    Path folder = project.resolve("languages");
    Pack.build(project.resolve("packed"), folder.resolve("more.pack"));
    Files.copy(
        Path.of("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"),
        folder.resolve("game/sans.ttf"));

    Path site = site("assets-languages", List.of("**.ttf"));
    assertEquals(
        List.of("ar", "cy", "de", "en", "fr", "he", "hi", "pl", "pt", "ru"), languagesOf(site));
    try (var tab = new Tab().visit(site, "languages");
        AssetScope assets = LanguageSteps.open(folder)) {
      assertTrue(tab.awaitLine("at once: ").startsWith("sans.ttf: the web build defers it"));
      assertEquals("he DejaVu Sans", tab.awaitLine("later: "));
      assertEquals(
          LanguageSteps.lines(Strings.load(assets, "text", "en")),
          tab.lines.stream()
              .filter(line -> line.startsWith("= "))
              .map(line -> line.substring(2))
              .toList());
    }
  }

  @Test
  void version1NeedsNoDataAndAMadeUpLanguageNeedsThatOfEnglish() throws IOException {
    put("languages/ru.toml", "version = 1\n[strings]");
    put("languages/note.txt", "PK is how a zip starts");
    assertEquals(List.of(), languagesOf(site("assets-version-1", List.of())));
    put("languages/pirate.toml", "version = 2\n[strings]");
    assertEquals(List.of("en"), languagesOf(site("assets-made-up", List.of())));
  }
}
