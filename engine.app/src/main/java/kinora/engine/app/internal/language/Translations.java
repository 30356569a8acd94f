package kinora.engine.app.internal.language;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetLoad;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Font;
import kinora.engine.app.internal.cldr.NumberStyle;
import kinora.engine.app.internal.cldr.RoundedNumber;
import kinora.engine.app.internal.platform.AppLog;
import org.jspecify.annotations.Nullable;

/** A game's languages, the current one, and its fonts. */
public final class Translations {
  private final Map<String, Language> languages;
  private final Set<String> broken;
  private final @Nullable AssetScope assets;
  private final Language fallback;
  private final Set<String> warnings = new HashSet<>();
  private Language current;
  private LanguageFonts fonts = LanguageFonts.NONE;

  /** The conventions for which the fonts were loaded, by which a reload is noticed. */
  private Conventions currentSeen;

  private Conventions fallbackSeen;

  /** Counts the choices of a language, so that a late download does not undo a newer one. */
  private int choices;

  private Translations(LanguageFolder folder, String defaultLanguage, @Nullable AssetScope assets) {
    languages = new TreeMap<>(folder.languages());
    broken = folder.broken();
    this.assets = assets;
    fallback = named(languages, defaultLanguage);
    current = fallback;
    currentSeen = fallback.conventions();
    fallbackSeen = currentSeen;
    if (assets != null) {
      fonts = LanguageFonts.load(assets, fallback, fallback);
    }
  }

  public static Translations of(Map<String, Map<String, String>> tables, String defaultLanguage) {
    Map<String, Language> languages = new HashMap<>();
    tables.forEach(
        (name, table) -> {
          StringsFile file = StringsFile.ofVersion1(table);
          languages.put(name, new Language(name, file, file));
        });
    return new Translations(new LanguageFolder(languages, Set.of()), defaultLanguage, null);
  }

  public static Translations load(AssetScope assets, String folder, String defaultLanguage) {
    LanguageFolder found = LanguageFolder.load(assets, folder);
    if (!found.languages().containsKey(defaultLanguage)) {
      throw new AssetException(
          folder + "/" + defaultLanguage + StringsReader.SUFFIX,
          "the default language has no string table");
    }
    return new Translations(found, defaultLanguage, assets);
  }

  /** Returns the languages' names, sorted. */
  public List<String> names() {
    return List.copyOf(languages.keySet());
  }

  public String defaultName() {
    return fallback.name;
  }

  public String currentName() {
    return current.name;
  }

  public boolean isRightToLeft() {
    return current.conventions().rightToLeft();
  }

  /** Writes a whole percentage as the current language does, if its file says how. */
  public Optional<String> percent(long percent) {
    var number = RoundedNumber.of(BigDecimal.valueOf(percent, 2), NumberStyle.PERCENT);
    return Optional.ofNullable(current.conventions().numbers())
        .map(numbers -> numbers.write(number, NumberStyle.PERCENT));
  }

  public void choose(String name) {
    Language chosen = find(name);
    loadFonts(chosen);
    current = chosen;
    choices++;
  }

  public void chooseLater(String name) {
    List<String> paths = LanguageFonts.paths(find(name));
    if (assets == null || paths.isEmpty()) {
      choose(name);
      return;
    }
    int choice = ++choices;
    List<AssetLoad<Font>> loads = new ArrayList<>();
    for (String path : paths) {
      loads.add(assets.fontLater(path));
    }
    for (AssetLoad<Font> load : loads) {
      load.whenDone(
          done -> {
            if (choice == choices && loads.stream().allMatch(AssetLoad::isDone)) {
              chooseOrWarn(name, loads);
            }
          });
    }
  }

  private void chooseOrWarn(String name, List<AssetLoad<Font>> loads) {
    try {
      choose(name);
    } catch (AssetException e) {
      AppLog.warn("The language stays " + current.name + ": " + firstFailure(loads, e));
    }
  }

  /** A failed download says why only to the load that waited for it. */
  private static @Nullable String firstFailure(List<AssetLoad<Font>> loads, AssetException last) {
    try {
      loads.forEach(AssetLoad::get);
      return last.getMessage();
    } catch (AssetException e) {
      return e.getMessage();
    }
  }

  @SuppressWarnings("ReferenceEquality") // A reload makes new conventions.
  public LanguageFonts fonts() {
    if (currentSeen != current.conventions() || fallbackSeen != fallback.conventions()) {
      currentSeen = current.conventions();
      fallbackSeen = fallback.conventions();
      try {
        loadFonts(current);
      } catch (AssetException e) {
        AppLog.warn("The fonts of " + current.name + " stay as they were: " + e.getMessage());
      }
    }
    return fonts;
  }

  private void loadFonts(Language language) {
    if (assets != null) {
      fonts = LanguageFonts.load(assets, language, fallback);
    }
    currentSeen = language.conventions();
    fallbackSeen = fallback.conventions();
  }

  /** Returns an entry's plain words as they are at each moment, and its {@link StyledWords}. */
  public Supplier<String> entry(String key, @Nullable Object[] arguments) {
    messageOf(languageWith(key), key);
    return new TranslatedEntry(this, key, arguments);
  }

  /** Returns the language that an entry is taken from. */
  Language languageWith(String key) {
    return current.find(key) != null ? current : fallback;
  }

  Message messageOf(Language language, String key) {
    Message message = language.find(key);
    message = message != null ? message : language.top.former.get(key);
    message = message != null ? message : language.own.former.get(key);
    if (message == null) {
      throw new IllegalArgumentException(
          "No string has the key \"%s\"; add it to the table of \"%s\""
              .formatted(key, fallback.name));
    }
    return message;
  }

  /** Logs a mistake that would otherwise be logged in every frame. */
  void warnOnce(String message) {
    if (warnings.add(message)) {
      AppLog.warn(message);
    }
  }

  private Language find(String name) {
    return broken.contains(name) && !languages.containsKey(name)
        ? fallback
        : named(languages, name);
  }

  private static Language named(Map<String, Language> languages, String name) {
    Language language = languages.get(name);
    if (language == null) {
      throw new IllegalArgumentException(
          "The language must be one of " + languages.keySet() + ", but is \"" + name + "\"");
    }
    return language;
  }
}
