package kinora.engine.app.internal.cldr;

import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.text.DecimalFormatSymbols;
import com.ibm.icu.text.NumberingSystem;
import com.ibm.icu.text.PluralRules.PluralType;
import com.ibm.icu.util.LocaleData;
import com.ibm.icu.util.NoUnit;
import com.ibm.icu.util.ULocale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes the resources that {@link LanguageRules} reads, from the CLDR data in ICU4J. After raising
 * ICU4J's version, compile the tests and run this in {@code engine.app}:
 *
 * <pre>
 * java -cp target/classes:target/test-classes:ICU4J.jar kinora.engine.app.internal.cldr.CldrWriter
 * </pre>
 */
public final class CldrWriter {
  static final Path FOLDER = Path.of("src/main/resources", LanguageRules.FOLDER);

  private static final Comparator<String> SHORTEST_FIRST =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  private CldrWriter() {}

  public static void main(String[] args) throws IOException {
    try (Stream<Path> old = Files.list(Files.createDirectories(FOLDER))) {
      for (Path file : old.toList()) {
        Files.delete(file);
      }
    }
    for (Map.Entry<String, String> file : files().entrySet()) {
      Files.writeString(FOLDER.resolve(file.getKey()), file.getValue());
    }
  }

  /** Returns each language that has plural rules, with its own tag and those of its variants. */
  @SuppressWarnings("deprecation") // ICU has no other list of them.
  public static NavigableMap<String, NavigableSet<String>> tags() {
    NavigableMap<String, NavigableSet<String>> tags = new TreeMap<>();
    List<ULocale> locales =
        new ArrayList<>(List.of(com.ibm.icu.text.PluralRules.getAvailableULocales()));
    for (ULocale locale : locales) {
      if (locale.getLanguage().matches("[a-z]{2,3}") && !locale.getLanguage().equals("und")) {
        tags.put(locale.getLanguage(), new TreeSet<>(SHORTEST_FIRST));
      }
    }
    locales.addAll(List.of(ULocale.getAvailableLocales()));
    for (ULocale locale : locales) {
      NavigableSet<String> variants = tags.get(locale.getLanguage());
      if (variants != null) {
        variants.add(tag(locale.getLanguage(), locale.getScript(), locale.getCountry()));
        variants.add(tag(locale.getLanguage(), "", locale.getCountry()));
      }
    }
    return tags;
  }

  private static String tag(String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("-"));
  }

  /** Returns the text of each resource, by its name. */
  static NavigableMap<String, String> files() {
    NavigableMap<String, String> files = new TreeMap<>();
    tags().forEach((language, tags) -> files.put(language + ".toml", file(language, tags)));
    return files;
  }

  private static String file(String language, Set<String> tags) {
    Map<String, String> base = fields(language);
    Map<String, Map<String, String>> listed = new LinkedHashMap<>();
    for (String tag : tags) {
      Map<String, String> inherited =
          LanguageTag.of(tag).variants().stream()
              .map(listed::get)
              .filter(Objects::nonNull)
              .findFirst()
              .orElse(base);
      Map<String, String> fields = fields(tag);
      if (!fields.equals(inherited)) {
        listed.put(tag.toLowerCase(Locale.ROOT), fields);
      }
    }
    Map<Map<String, String>, List<String>> alike = new LinkedHashMap<>();
    listed.forEach((tag, fields) -> alike.computeIfAbsent(fields, f -> new ArrayList<>()).add(tag));
    var text =
        new StringBuilder(
            "# Made by CldrWriter from CLDR %d. Copyright Unicode, Inc., under Unicode-3.0.\n"
                .formatted(LocaleData.getCLDRVersion().getMajor()));
    appendVariant(text, List.of(language), base, Map.of());
    alike.forEach((fields, names) -> appendVariant(text, names, fields, base));
    return text.toString();
  }

  private static void appendVariant(
      StringBuilder text, List<String> tags, Map<String, String> fields, Map<String, String> base) {
    text.append("\n[[variant]]\ntags = ").append(list(tags)).append('\n');
    fields.forEach(
        (key, value) -> {
          if (!value.equals(base.get(key))) {
            text.append(key).append(" = ").append(value).append('\n');
          }
        });
  }

  /** Returns a variant's values, as TOML, by their keys. */
  private static Map<String, String> fields(String tag) {
    var locale = new ULocale(tag);
    String usual = NumberingSystem.getInstance(locale).getName();
    String own = NumberingSystem.getInstance(locale.setKeywordValue("numbers", "native")).getName();
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("cardinal", rules(locale, PluralType.CARDINAL));
    fields.put("ordinal", rules(locale, PluralType.ORDINAL));
    fields.put(LanguageRules.USUAL, quoted(usual));
    fields.put("native", quoted(own));
    for (String system : new LinkedHashSet<>(List.of(usual, own, "latn"))) {
      numbers(locale.setKeywordValue("numbers", system))
          .forEach((key, value) -> fields.put(system + "." + key, value));
    }
    return fields;
  }

  private static String rules(ULocale locale, PluralType type) {
    String rules = com.ibm.icu.text.PluralRules.forLocale(locale, type).toString();
    return quoted(
        Stream.of(rules.split(";"))
            .map(rule -> rule.replaceFirst("@.*", "").strip())
            .filter(rule -> !rule.startsWith(PluralRules.OTHER))
            .sorted(
                Comparator.comparingInt(rule -> PluralRules.FORMS.indexOf(rule.split(":", 2)[0])))
            .collect(Collectors.joining("; ")));
  }

  private static Map<String, String> numbers(ULocale locale) {
    var symbols = DecimalFormatSymbols.getInstance(locale);
    LocalizedNumberFormatter plain = NumberFormatter.withLocale(locale);
    String separator = symbols.getGroupingSeparatorString();
    String one = symbols.getDigitStrings()[1];
    List<Integer> groups = groups(plain, one, separator);
    int fewest = 1;
    while (groups.get(0) > 0 && !ones(plain, groups.get(0) + fewest).contains(separator)) {
      fewest++;
    }
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("digits", quoted(String.join("", symbols.getDigitStrings())));
    fields.put("point", quoted(symbols.getDecimalSeparatorString()));
    fields.put("separator", quoted(separator));
    fields.put("infinity", quoted(symbols.getInfinity()));
    fields.put("nan", quoted(symbols.getNaN()));
    fields.put("fewest-grouped", String.valueOf(fewest));
    fields.put("groups", groups.toString());
    fields.put("signs", signs(plain, one));
    fields.put("percent-groups", groups(plain.unit(NoUnit.PERCENT), one, separator).toString());
    fields.put("percent-signs", signs(plain.unit(NoUnit.PERCENT), one));
    return fields;
  }

  private static String ones(LocalizedNumberFormatter format, int count) {
    return format.format(Long.parseLong("1".repeat(count))).toString();
  }

  /** Measures the last two groups of a long number. */
  private static List<Integer> groups(
      LocalizedNumberFormatter format, String one, String separator) {
    String text = ones(format, 15).replace(one, "#");
    String[] groups =
        text.substring(text.indexOf('#'), text.lastIndexOf('#') + 1)
            .split(Pattern.quote(separator), -1);
    return groups.length == 1
        ? List.of(0, 0)
        : List.of(groups[groups.length - 1].length(), groups[groups.length - 2].length());
  }

  private static String signs(LocalizedNumberFormatter format, String one) {
    return list(
        Stream.of(
                format.format(1),
                format.format(-1),
                format.sign(NumberFormatter.SignDisplay.ALWAYS).format(1))
            .map(number -> number.toString().replace(one, "#"))
            .toList());
  }

  private static String list(List<String> items) {
    return items.stream().map(CldrWriter::quoted).collect(Collectors.joining(", ", "[", "]"));
  }

  /** Escapes all but ASCII, since much of it is invisible or would reorder the line. */
  private static String quoted(String text) {
    return text.codePoints()
        .mapToObj(
            c ->
                c < 0x7F
                    ? Character.toString(c)
                    : (c > 0xFFFF ? "\\U%08X" : "\\u%04X").formatted(c))
        .collect(Collectors.joining("", "\"", "\""));
  }
}
