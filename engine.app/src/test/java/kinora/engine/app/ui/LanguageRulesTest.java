package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.number.NumberFormatter.SignDisplay;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.text.PluralRules.PluralType;
import com.ibm.icu.util.ULocale;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import kinora.engine.app.internal.cldr.CldrWriter;
import org.junit.jupiter.api.Test;

/** Compares every supported language, and each of its variants, with ICU4J. */
class LanguageRulesTest extends StringsFixture {
  private static final Map<String, NavigableSet<String>> TAGS = CldrWriter.tags();
  private static final List<String> VARIANTS =
      TAGS.values().stream().flatMap(NavigableSet::stream).toList();

  private static final String FORMS = "zero {zero} one {one} two {two} few {few} many {many} ";

  /** Each style of a message, and the skeleton that means the same to ICU. */
  private static final String[][] STYLES = {
    {"", ".###"},
    {", number, integer", "precision-integer"},
    {", number, percent", "%x100 precision-integer"},
    {", number, ::.00", ".00"},
    {", number, ::percent .0# group-off", "percent .0# group-off"},
    {", number, ::sign-always", "sign-always"},
    {", number, ::%x100 +!", "%x100 +!"}
  };

  private final Random random = new Random(7);

  @Test
  void pluralFormsAgree() {
    String[] entries = {
      "{0, plural, " + FORMS + "other {other}}",
      "{0, selectordinal, " + FORMS + "other {other}}",
      "{0, plural, " + FORMS + "other {other{0, number, ::.0}}}",
      "{0, plural, " + FORMS + "other {other{0, number, ::.00}}}"
    };
    List<String> tags = new ArrayList<>(TAGS.keySet());
    tags.addAll(List.of("pt-PT", "pt-BR", "pt-AO", "sr-Latn", "kok-Latn"));
    tags.addAll(List.of("in", "iw", "ji", "jw", "mo", "sh", "tl"));
    tags.forEach(tag -> language(tag, "", entries));
    Strings strings = load("en");
    assertTrue(TAGS.size() > 200);
    var plain = NumberFormatter.withLocale(ULocale.ROOT);
    var wholes = LongStream.rangeClosed(0, 1100).mapToObj(plain::format).toList();
    for (String tag : tags) {
      strings.setLanguage(tag);
      var locale = ULocale.createCanonical(tag);
      PluralRules cardinal = PluralRules.forLocale(locale);
      PluralRules ordinal = PluralRules.forLocale(locale, PluralType.ORDINAL);
      for (int i = 0; i < 1200; i++) {
        long whole = i < wholes.size() ? i : large();
        // Given a double, ICU's rules would see no more than an int.
        var shown = i < wholes.size() ? wholes.get(i) : plain.format(whole);
        assertEquals(cardinal.select(shown), strings.get("a", whole), () -> tag + whole);
        assertEquals(ordinal.select(shown), strings.get("b", whole), () -> tag + whole);
      }
      Map<String, String> skeletons = new TreeMap<>(Map.of("a", ".###", "c", ".0", "d", ".00"));
      skeletons.forEach(
          (key, skeleton) -> {
            var format = NumberFormatter.forSkeleton(skeleton).locale(ULocale.ROOT);
            for (int i = 0; i < 70; i++) {
              double number = i < 30 ? i / 10.0 : random.nextInt(-2000, 23_000) / scale(3);
              String form = cardinal.select(format.format(number));
              assertTrue(strings.get(key, number).startsWith(form), () -> tag + key + number);
            }
          });
    }
  }

  private long large() {
    long round = random.nextInt(-20, 1000) * (long) scale(9);
    return random.nextBoolean() ? round : round + random.nextInt(120);
  }

  private double scale(int mostZeros) {
    return StrictMath.pow(10, random.nextInt(mostZeros + 1));
  }

  @Test
  void numbersAgree() {
    String[] entries = new String[STYLES.length];
    for (int i = 0; i < STYLES.length; i++) {
      entries[i] = "{0" + STYLES[i][0] + "}";
    }
    VARIANTS.forEach(tag -> language(tag, "", entries));
    Strings strings = load("en");
    for (String tag : VARIANTS) {
      strings.setLanguage(tag);
      for (int i = 0; i < STYLES.length; i++) {
        LocalizedNumberFormatter icu = icu(STYLES[i][1], new ULocale(tag));
        for (Number number : List.of(1234, -12_345, large(), random.nextInt() / scale(7))) {
          assertEquals(
              icu.format(number).toString(), strings.get("" + (char) ('a' + i), number), tag);
        }
      }
    }
  }

  /** ICU would write -0. */
  private static LocalizedNumberFormatter icu(String skeleton, ULocale locale) {
    LocalizedNumberFormatter format = NumberFormatter.forSkeleton(skeleton).locale(locale);
    return skeleton.contains("always") || skeleton.contains("+!")
        ? format
        : format.sign(SignDisplay.NEGATIVE);
  }

  @Test
  void nativeAndLatinDigitsAgree() {
    for (String system : List.of("native", "latn")) {
      TAGS.keySet().forEach(tag -> language(tag, "numbers = '" + system + "'", "{0}"));
      Strings strings = load("en");
      for (String tag : TAGS.keySet()) {
        strings.setLanguage(tag);
        var icu = icu(".###", new ULocale(tag).setKeywordValue("numbers", system));
        for (double number :
            new double[] {-1_234_567_890.25, Double.NEGATIVE_INFINITY, Double.NaN}) {
          assertEquals(icu.format(number).toString(), strings.get("a", number), tag);
        }
      }
    }
  }

  @Test
  void everyKindOfNumberRoundsAsIcuDoes() {
    Strings strings = english("{0, number, ::.00}", "{0, plural, one {one} other {other}}");
    var icu = icu(".00", ULocale.ENGLISH);
    var huge = new BigInteger("1000000000000000000000000001");
    List<Number> numbers =
        new ArrayList<>(
            List.of(0.125, 0.135, 2.675, -0.001, -0.0, 999.995, Double.MAX_VALUE, 4.9e-324));
    numbers.addAll(List.of(Long.MIN_VALUE, huge, new BigDecimal("1.005")));
    for (int i = 0; i < 2000; i++) {
      numbers.add(random.nextInt(1_000_000) / 1000.0);
      numbers.add(random.nextDouble() * scale(14));
    }
    for (Number number : numbers) {
      assertEquals(icu.format(number).toString(), strings.get("a", number), number::toString);
    }
    // On Java 17, ICU has 199,999,999,999,999,980,000,000.
    assertEquals("200,000,000,000,000,000,000,000.00", strings.get("a", 2e23));
    assertEquals("0.14", strings.get("a", 0.145f));
    assertEquals("0.16", strings.get("a", 0.155f));
    assertEquals("other", strings.get("b", huge));
  }

  @Test
  void directionsAgree() {
    List<String> tags = new ArrayList<>(VARIANTS);
    for (String language : TAGS.keySet()) {
      for (String region : Locale.getISOCountries()) {
        tags.add(language + "-" + region);
      }
    }
    Map<String, Map<String, String>> tables =
        tags.stream().distinct().collect(Collectors.toMap(tag -> tag, tag -> Map.of()));
    Strings strings = Strings.of(tables, "en");
    List<String> wrong = new ArrayList<>();
    for (String tag : strings.languages()) {
      strings.setLanguage(tag);
      if (strings.isRightToLeft() != new ULocale(tag).isRightToLeft()) {
        wrong.add(tag);
      }
    }
    assertEquals(List.of(), wrong);
  }
}
