package kinora.engine.app.ui;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Font;
import kinora.engine.app.internal.cldr.LanguageMatch;
import kinora.engine.app.internal.language.NamedArgument;
import kinora.engine.app.internal.language.Translations;
import org.jspecify.annotations.Nullable;

/**
 * A game's words in each of its languages, one of which is current.
 *
 * <pre>{@code
 * version = 2
 *
 * [strings]
 * hand = "<b>{name}</b> holds {n, plural, =0 {nothing} one {# card} other {# cards}}"
 * }</pre>
 *
 * <p>An entry of a file of version 2 is in ICU's MessageFormat, with tags for colour, weight and
 * icons. Plurals and numbers follow Unicode's CLDR, and are the same on every platform. In version
 * 1, only the places {@code {0}}, {@code {1}} and so on mean anything. An entry that a language
 * lacks is taken from the default language, and follows that language's rules.
 */
public final class Strings {
  final Translations translations;

  private Strings(Translations translations) {
    this.translations = translations;
  }

  /**
   * Returns tables that are given in code, by language and then by key. They are copied, and read
   * as files of version 1 are.
   */
  public static Strings of(Map<String, Map<String, String>> tables, String defaultLanguage) {
    return new Strings(Translations.of(tables, defaultLanguage));
  }

  /**
   * Loads each {@code LANGUAGE.toml} of a folder, and the default language's fonts. A file has a
   * {@code version} and a {@code [strings]} table, and is followed through a hot reload. A mod's
   * file adds to the game's for the same language. A language that only a mod's broken file has is
   * left out, and choosing it gives the default language.
   *
   * @param assets where fonts come from too, so it must stay open if a file names one
   */
  public static Strings load(AssetScope assets, String folder, String defaultLanguage) {
    return new Strings(Translations.load(assets, folder, defaultLanguage));
  }

  /**
   * Returns an argument for {@link #get} or {@link #text} that an entry asks for as {@code {name}}.
   * It can be asked for by its position too.
   */
  public static Object arg(String name, @Nullable Object value) {
    return new NamedArgument(Objects.requireNonNull(name, "name"), value);
  }

  /** Returns a named argument that follows a value, as in {@code arg("n", hand::size)}. */
  public static Object arg(String name, Supplier<?> value) {
    return arg(name, (Object) value);
  }

  /** Returns the languages, sorted. */
  public List<String> languages() {
    return translations.names();
  }

  /**
   * Returns the one of the {@link #languages} that suits a BCP 47 tag best. For {@code pt-BR} that
   * is {@code pt-BR}, or else {@code pt}, or else one such as {@code pt-PT}, or else the default.
   * Case does not count, and an underscore stands for a hyphen. The script counts before the rest,
   * so {@code zh-TW} finds {@code zh-Hant}, and two codes of one language find each other, as
   * {@code nb} and {@code no} do.
   */
  public String closestLanguage(String tag) {
    return LanguageMatch.closest(tag, languages()).orElse(translations.defaultName());
  }

  /** Returns the current language. */
  public String language() {
    return translations.currentName();
  }

  /**
   * Changes to one of the {@link #languages}, and loads its fonts. Every widget that uses {@link
   * #text} follows.
   *
   * @throws AssetException if one of its fonts cannot be loaded at once; the language then stays
   */
  public void setLanguage(String language) {
    translations.choose(language);
  }

  /**
   * Loads a language's fonts in the background, and then changes to it, before a frame's steps. Use
   * it for a large font, or one that a web build defers. A language with no fonts is chosen at
   * once. A later choice cancels this one, and so does a font that fails to load, which is logged.
   */
  public void setLanguageLater(String language) {
    translations.chooseLater(language);
  }

  /**
   * Returns whether the current language is written from right to left: as its file's {@code
   * direction} says, or else as its tag implies.
   */
  public boolean isRightToLeft() {
    return translations.isRightToLeft();
  }

  /**
   * Returns the {@code font} that the current language's file names, with the default language's as
   * its fallback or in its place. It is empty if neither names one.
   */
  public Optional<Font> font() {
    return translations.fonts().regular();
  }

  /**
   * Returns the {@code bold-font} that goes with {@link #font}. Where there is none, {@link
   * Font#bold} makes one.
   */
  public Optional<Font> boldFont() {
    return translations.fonts().bold();
  }

  /**
   * Returns an entry in the current language as plain text, with the arguments in their places and
   * without its tags and icons.
   *
   * <p>An argument that is a {@link Supplier}, or one of a primitive, is asked for its value. None
   * is ever read as markup. In version 2, one that could reorder the sentence, such as an Arabic
   * name in English, stands between Unicode's invisible directional isolates. The place of one that
   * is not given is left as it is written.
   *
   * @throws IllegalArgumentException if neither the current nor the default language has the key
   */
  public String get(String key, @Nullable Object... arguments) {
    return translations.entry(key, arguments).get();
  }

  /**
   * Returns an entry for a widget, which gives {@link #get} as it is at each moment. A widget shows
   * its colours, weights and icons too, and so does an entry that takes it as an argument. Asking
   * is cheap while the language and the arguments' values stay the same.
   */
  public Supplier<String> text(String key, @Nullable Object... arguments) {
    return translations.entry(key, arguments.clone());
  }
}
