package kinora.engine.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kinora.engine.app.ui.Strings.arg;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.time.DayOfWeek;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Text;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Mod;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.assets.internal.library.Reloader;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Versions, settings, mods, fonts and reloading. */
class StringsFileTest extends StringsFixture {
  private static final String CARDS = "{0, plural, one {# one} few {# few} other {# other}}";

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = StringsFileTest.class.getResourceAsStream(name)) {
      return Objects.requireNonNull(in).readAllBytes();
    }
  }

  /** Writes the built-in font with some bytes after it, which make it a font of its own. */
  private void font(String path, int padding) throws IOException {
    byte[] inter = resource("/kinora/engine/assets/internal/font/Inter-Regular.otf");
    Files.createDirectories(folder.resolve(path).getParent());
    Files.write(folder.resolve(path), Arrays.copyOf(inter, inter.length + padding));
  }

  /** The rule of release 0.1.0. */
  private static String asIn010(String entry, @Nullable Object[] arguments) {
    return Pattern.compile("\\{(\\d{1,2})}")
        .matcher(entry)
        .replaceAll(
            place -> {
              int index = Integer.parseInt(place.group(1));
              Object value = index < arguments.length ? arguments[index] : place.group();
              return Matcher.quoteReplacement(
                  String.valueOf(value instanceof Supplier<?> source ? source.get() : value));
            });
  }

  @Test
  void version1GivesTheTextThatItAlwaysDid() {
    String[] pieces =
        ("{|}|{0}|{1}|{02}|{9}|{100}|{ 0}|{n}|0|'|''|'{'|#|<b>|</b>|<icon=a>|<|$1|\\|\n| |\u0639"
                + "|{0, number}|{0, plural, other {#}}|{\u0661}")
            .split("\\|", -1);
    Supplier<Object> supplied = () -> 1e21;
    @Nullable Object[] values = {
      1234.5,
      1_000_000,
      -0.0f,
      null,
      "\u0639{1}",
      "<b>",
      Character.toString(0x202E),
      supplied,
      new BigDecimal("1.50"),
      DayOfWeek.MONDAY,
      Map.of("n", 1),
      'c'
    };
    var random = new Random(1);
    Map<String, String> entries = new HashMap<>();
    var file = new StringBuilder("Version = 1\n\"$schema\" = ''\n[strings]\n");
    for (int i = 0; i < 1000; i++) {
      var entry = new StringBuilder();
      random.ints(random.nextInt(9), 0, pieces.length).forEach(n -> entry.append(pieces[n]));
      entries.put("k" + i, entry.toString());
      file.append("k").append(i).append(" = ").append(quoted(entry.toString())).append('\n');
    }
    put("game/text/ar.toml", file.toString());
    put("mod/text/ru.toml", file.toString());
    language("ru", "");
    for (Strings strings : List.of(load("ar"), load("ru"), Strings.of(Map.of("x", entries), "x"))) {
      for (int i = 0; i < entries.size(); i++) {
        @Nullable Object[] arguments = new Object[random.nextInt(4)];
        Arrays.setAll(arguments, n -> values[random.nextInt(values.length)]);
        String expected = asIn010(Objects.requireNonNull(entries.get("k" + i)), arguments);
        assertEquals(expected, strings.get("k" + i, arguments));
        assertEquals(expected, strings.text("k" + i, arguments).get());
      }
    }
  }

  @Test
  void aFileOfVersion2Loads() throws IOException {
    put("game/text/game.toml", new String(resource("strings-2.toml"), UTF_8));
    Strings strings = load("game");
    assertEquals("Play", strings.get("menu.play"));
    assertEquals(
        "Ann's 12,34,567 cards", strings.get("hand", arg("name", "Ann"), arg("n", 1_234_567)));
    assertEquals("+3 at 25%", strings.get("card.strike", 3, 0.25));
    assertEquals("{21st} rouge", strings.get("card.rank", 21, "red"));
  }

  @Test
  void aModOfEitherVersionAddsToAGameOfEither() {
    language("ar", "numbers = 'arab'", "{n}", "{n}");
    put("mod/text/ar.toml", version2("", "{n}!"));
    language("en", "", "{n}", "{n}");
    put("mod/text/en.toml", "version = 1\n[strings]\na = \"{0} <b>{n}\"");
    put("game/text/ru.toml", "version = 1\n[strings]\nb = '{0}'");
    put("mod/text/ru.toml", version2("", CARDS));
    put("mod/text/pl.toml", version2("", CARDS));
    Strings strings = load("en");
    Map.of(
            "en", "1234 <b>{n} 1,234",
            "ar", "\u0661\u066C\u0662\u0663\u0664! \u0661\u066C\u0662\u0663\u0664",
            "ru", "1\u00A0234 few 1234",
            "pl", "1234 few 1,234")
        .forEach(
            (language, text) -> {
              strings.setLanguage(language);
              Object n = arg("n", 1234);
              assertEquals(text, strings.get("a", n) + " " + strings.get("b", n));
            });
  }

  @Test
  void aMadeUpLanguageCountsAsEnglishUnlessItNamesAnother() {
    language("pirate", "", "{0, plural, one {# coin} other {# coins}}");
    language("orcish", "locale = 'ru'\ndirection = 'rtl'", CARDS);
    language("pt_pt", "", CARDS);
    language("es-Latn-MX", "", CARDS);
    Strings strings = load("pirate");
    assertEquals("1 coin, 1,000 coins", strings.get("a", 1) + ", " + strings.get("a", 1000));
    assertFalse(strings.isRightToLeft());
    strings.setLanguage("orcish");
    assertEquals("22 few", strings.get("a", 22));
    assertTrue(strings.isRightToLeft());
    strings.setLanguage("pt_pt");
    assertEquals("0 other", strings.get("a", 0));
    strings.setLanguage("es-Latn-MX");
    assertEquals("0.5 other", strings.get("a", 0.5));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "russian | | would never be chosen; name the language at the top",
        "ru | locale = 'xx' | line 2, locale: expected the tag of a language",
        "ru | locale = '../ru' | line 2, locale: expected the tag of a language",
        "ru | direction = 'up' | one of [ltr, rtl]",
        "hi | numbers = 'arab' | one of [latn, deva, default, native]",
        "ru | fnot = 'a.ttf' | line 2, fnot: a file of this version has only [version, locale",
        "ru | font-scale = 0 | expected a factor from 0.25 to 4.0, but found 0",
        "ru | font-scale = 2 | name a font too",
        "ru | font = 3 | line 2, font: expected text",
        "ru | font = 'absent.ttf' | text/absent.ttf: not found"
      })
  void aBadSettingIsNamed(String name, @Nullable String setting, String words) {
    language(name, Objects.requireNonNullElse(setting, ""), CARDS);
    String message = assertThrows(AssetException.class, () -> load(name)).getMessage();
    assertTrue(String.valueOf(message).contains(words), message);
  }

  @Test
  void aFontIsLoadedOnlyForItsLanguage() throws IOException {
    font("game/fonts/a.otf", 1);
    font("game/fonts/b.otf", 2);
    language("en", "");
    language("ar", "font = '../fonts/a.otf'\nbold-font = '../fonts/b.otf'");
    language("he", "font = '../fonts/b.otf'");
    language("ja", "font = '../fonts/absent.otf'");
    put("mod/text/ar.toml", version2("font = '../fonts/absent.otf'"));
    put("mod/text/ko.toml", version2("font = '../fonts/absent.otf'"));
    AssetScope assets = assets();
    Strings strings = Strings.load(assets, "text", "en");
    assertEquals(Optional.empty(), strings.font());
    strings.setLanguage("ar");
    assertThrows(AssetException.class, () -> strings.setLanguage("ja"));
    assertEquals("ar", strings.language());
    assertEquals(Optional.of(assets.font("fonts/a.otf")), strings.font());
    assertEquals(Optional.of(assets.font("fonts/b.otf")), strings.boldFont());
    strings.setLanguage("ko");
    assertEquals(Optional.empty(), strings.font());
    assertEquals(2, Mod.skipped(assets).size());

    Strings arabic = Strings.load(assets, "text", "ar");
    arabic.setLanguage("en");
    assertEquals(Optional.of(assets.font("fonts/a.otf")), arabic.font());
    arabic.setLanguage("he");
    Font both = assets.font("fonts/b.otf").withFallback(assets.font("fonts/a.otf"));
    assertEquals(Optional.of(both), arabic.font());
    assertSame(arabic.font().orElseThrow(), arabic.font().orElseThrow());
    assertEquals(Optional.empty(), arabic.boldFont());
  }

  @Test
  void aFileScalesBothOfItsFonts() throws IOException {
    font("game/text/a.otf", 1);
    language("en", "font = 'a.otf'\nbold-font = 'a.otf'\nfont-scale = 1.5");
    AssetScope assets = assets();
    Strings strings = Strings.load(assets, "text", "en");
    double wider = 1.5 * Text.of("Play", assets.font("text/a.otf"), 20).width();
    assertEquals(wider, Text.of("Play", strings.font().orElseThrow(), 20).width(), 1e-6);
    assertEquals(wider, Text.of("Play", strings.boldFont().orElseThrow(), 20).width(), 1e-6);
  }

  @Test
  void aLaterChoiceWaitsForItsFontsAndYieldsToANewerOne() throws IOException {
    font("game/a.otf", 1);
    language("en", "");
    language("fr", "");
    language("ar", "font = '../a.otf'");
    language("ja", "font = '../absent.otf'");
    try (var library = AssetLibrary.open(List.of(AssetSource.folder(folder.resolve("game"))))) {
      Runnable frame = () -> Arrays.stream(library.started()).forEach(library::deliver);
      Strings strings = Strings.load(library.root(), "text", "en");
      strings.setLanguageLater("ar");
      strings.setLanguageLater("fr");
      frame.run();
      assertEquals("fr", strings.language());
      strings.setLanguageLater("ja");
      frame.run();
      strings.setLanguageLater("ar");
      assertEquals("fr", strings.language());
      frame.run();
      assertEquals("ar", strings.language());
      assertTrue(strings.font().isPresent());
    }
  }

  @Test
  void anEditedFileShowsInWhatTheGameHolds() throws IOException {
    font("game/a.otf", 1);
    language("en", "", "Old {0}", "Gone");
    AssetScope assets = assets();
    Strings strings = Strings.load(assets, "text", "en");
    Supplier<String> edited = strings.text("a", 1000);
    Supplier<String> deleted = strings.text("b");
    assertEquals("Old 1,000", edited.get());
    Reloader reloader = AssetLibrary.of(assets).reloader();

    language("en", "locale = 'de'\nfont = '../a.otf'", "New {0}");
    reloader.poll();
    assertEquals(List.of(true, true), reloader.poll().stream().map(Reloader.Swap::apply).toList());
    assertEquals("New 1.000 Gone", edited.get() + " " + deleted.get());
    assertEquals(Optional.of(assets.font("a.otf")), strings.font());

    language("en", "", "Broken {");
    reloader.poll();
    assertEquals(List.of(), reloader.poll());
    assertEquals(1, reloader.errors().size());
    assertEquals("New 1.000", edited.get());
  }
}
