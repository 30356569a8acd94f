package kinora.engine.app.ui;

import java.lang.invoke.MethodHandles;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Font;
import kinora.engine.app.internal.cldr.LanguageTag;
import kinora.engine.assets.data.Data;
import kinora.engine.assets.internal.library.AssetLibrary;

/**
 * A game's words in each of its languages, one of which is current.
 *
 * <p>An entry may hold places, {@code {0}}, {@code {1}} and so on, for arguments. An entry that a
 * language lacks is taken from the default language.
 */
public final class Strings {
  private static final Pattern PLACE = Pattern.compile("\\{(\\d{1,2})}");
  private static final String SUFFIX = ".toml";

  private static final Comparator<String> DEEPEST_FIRST =
      Comparator.comparingLong(path -> -path.chars().filter(c -> c == '/').count());

  record Table(int version, Map<String, String> strings) {
    Table {
      if (version != 1) {
        throw new IllegalArgumentException(
            "version is " + version + ", but this engine reads string tables of version 1");
      }
    }
  }

  private static final AssetDecoder<Table> DECODER = Data.toml(Table.class, MethodHandles.lookup());

  private final Map<String, Map<String, String>> tables = new TreeMap<>();
  private final Set<String> broken = new HashSet<>();
  private final String defaultLanguage;
  private String language;

  private Strings(Map<String, Map<String, String>> tables, String defaultLanguage) {
    tables.forEach((name, table) -> this.tables.put(name, Map.copyOf(table)));
    this.defaultLanguage = defaultLanguage;
    language = defaultLanguage;
    table(defaultLanguage);
  }

  /** Returns tables that are given in code, by language and then by key. They are copied. */
  public static Strings of(Map<String, Map<String, String>> tables, String defaultLanguage) {
    return new Strings(tables, defaultLanguage);
  }

  /**
   * Loads each {@code LANGUAGE.toml} of a folder. A file has {@code version = 1} and a {@code
   * [strings]} table. A mod's file adds to the game's for the same language. A language that only a
   * mod's broken file has is left out, and choosing it gives the default language.
   */
  public static Strings load(AssetScope assets, String folder, String defaultLanguage) {
    var tables = new HashMap<String, Map<String, String>>();
    var broken = new HashSet<String>();
    // The deepest come first, so that a copy in a subfolder never wins over the folder's own file.
    for (String path : assets.list(folder).stream().sorted(DEEPEST_FIRST).toList()) {
      String name = path.substring(path.lastIndexOf('/') + 1);
      if (name.endsWith(SUFFIX) && !name.startsWith(".")) {
        String language = name.substring(0, name.length() - SUFFIX.length());
        read(assets, path)
            .ifPresentOrElse(table -> tables.put(language, table), () -> broken.add(language));
      }
    }
    if (!tables.containsKey(defaultLanguage)) {
      throw new AssetException(
          folder + "/" + defaultLanguage + SUFFIX, "the default language has no string table");
    }
    var strings = new Strings(tables, defaultLanguage);
    strings.broken.addAll(broken);
    return strings;
  }

  /** Returns nothing if only mods have the file and theirs is broken, which the assets report. */
  private static Optional<Map<String, String>> read(AssetScope assets, String path) {
    var table = new HashMap<String, String>();
    AssetLibrary.loadWithoutMods(assets, path, DECODER).ifPresent(own -> table.putAll(own.strings));
    try {
      table.putAll(assets.load(path, DECODER).strings);
      return Optional.of(table);
    } catch (AssetException e) {
      return Optional.empty();
    }
  }

  /** Returns the languages, sorted. */
  public List<String> languages() {
    return List.copyOf(tables.keySet());
  }

  /**
   * Returns the one of the {@link #languages} that suits a BCP 47 tag best. For {@code pt-BR} that
   * is {@code pt-BR}, or else {@code pt}, or else one such as {@code pt-PT}, or else the default.
   * Case does not count, and an underscore stands for a hyphen.
   */
  public String closestLanguage(String tag) {
    String wanted = subtags(tag);
    String primary = wanted.substring(0, wanted.indexOf('-') + 1);
    return tables.keySet().stream()
        .filter(name -> wanted.startsWith(subtags(name)))
        .max(Comparator.comparingInt(String::length))
        .or(() -> tables.keySet().stream().filter(n -> subtags(n).startsWith(primary)).findFirst())
        .orElse(defaultLanguage);
  }

  /** Returns a tag in which a hyphen ends each subtag. */
  private static String subtags(String tag) {
    return tag.toLowerCase(Locale.ROOT).replace('_', '-') + "-";
  }

  /** Returns the current language. */
  public String language() {
    return language;
  }

  /** Returns whether the current language is written from right to left. */
  public boolean isRightToLeft() {
    return LanguageTag.of(language).isRightToLeft();
  }

  /** Returns the font that the current language's file names. One of version 1 names none. */
  public Optional<Font> font() {
    return Optional.empty();
  }

  /** Returns the bold font that the current language's file names, as {@link #font} does. */
  public Optional<Font> boldFont() {
    return Optional.empty();
  }

  /** Changes to one of the {@link #languages}. Every widget that uses {@link #text} follows. */
  public void setLanguage(String language) {
    String chosen =
        broken.contains(language) && !tables.containsKey(language) ? defaultLanguage : language;
    table(chosen);
    this.language = chosen;
  }

  /**
   * Returns an entry in the current language, with the arguments in their places. An argument that
   * is a {@link Supplier} is asked for its value.
   *
   * @throws IllegalArgumentException if neither the current nor the default language has the key
   */
  public String get(String key, Object... arguments) {
    String entry = table(language).get(key);
    entry = entry != null ? entry : table(defaultLanguage).get(key);
    if (entry == null) {
      throw new IllegalArgumentException(
          "No string has the key \"%s\"; add it to the table of \"%s\""
              .formatted(key, defaultLanguage));
    }
    if (arguments.length == 0) {
      return entry;
    }
    return PLACE.matcher(entry).replaceAll(p -> Matcher.quoteReplacement(fill(p, arguments)));
  }

  /** Returns an entry for a widget, which gives {@link #get} as it is at each moment. */
  public Supplier<String> text(String key, Object... arguments) {
    Object[] kept = arguments.clone();
    get(key);
    return () -> get(key, kept);
  }

  private static String fill(MatchResult place, Object[] arguments) {
    int index = Integer.parseInt(place.group(1));
    if (index >= arguments.length) {
      return place.group();
    }
    return String.valueOf(
        arguments[index] instanceof Supplier<?> source ? source.get() : arguments[index]);
  }

  private Map<String, String> table(String name) {
    Map<String, String> table = tables.get(name);
    if (table == null) {
      throw new IllegalArgumentException(
          "The language must be one of " + tables.keySet() + ", but is \"" + name + "\"");
    }
    return table;
  }
}
