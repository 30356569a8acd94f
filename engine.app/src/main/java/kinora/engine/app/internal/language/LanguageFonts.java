package kinora.engine.app.internal.language;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Font;
import kinora.engine.assets.internal.library.AssetLibrary;
import org.jspecify.annotations.Nullable;

/**
 * The fonts of a language. Behind each is the default language's, for the entries that are taken
 * from that.
 */
public record LanguageFonts(Optional<Font> regular, Optional<Font> bold) {
  static final LanguageFonts NONE = new LanguageFonts(Optional.empty(), Optional.empty());

  static LanguageFonts load(AssetScope assets, Language language, Language fallback) {
    Optional<Font> regular = load(assets, language, FileSettings::font);
    Optional<Font> bold = load(assets, language, FileSettings::boldFont);
    if (language.equals(fallback)) {
      return new LanguageFonts(regular, bold);
    }
    LanguageFonts behind = load(assets, fallback, fallback);
    // Another typeface's bold would not match the language's own regular one.
    if (regular.isPresent() && bold.isEmpty()) {
      return new LanguageFonts(joined(regular, behind.regular), bold);
    }
    return new LanguageFonts(
        joined(regular, behind.regular),
        joined(bold, behind.bold.or(() -> thickened(bold, behind))));
  }

  /** Returns a bold made from the regular font, if there is a true bold for it to stand behind. */
  private static Optional<Font> thickened(Optional<Font> bold, LanguageFonts behind) {
    return bold.isPresent() ? behind.regular.map(Font::bold) : Optional.empty();
  }

  /** Returns the paths of the fonts that a language's files name. */
  static List<String> paths(Language language) {
    return Stream.of(language.top.settings, language.own.settings)
        .flatMap(settings -> Stream.of(settings.font(), settings.boldFont()))
        .filter(Objects::nonNull)
        .map(NamedFont::path)
        .distinct()
        .toList();
  }

  private static Optional<Font> joined(Optional<Font> first, Optional<Font> second) {
    return first.isPresent() && second.isPresent() && !first.equals(second)
        ? Optional.of(first.get().withFallback(second.get()))
        : first.or(() -> second);
  }

  /** A font that only a mod names stops nothing if it is missing or broken. */
  private static Optional<Font> load(
      AssetScope assets, Language language, Function<FileSettings, @Nullable NamedFont> setting) {
    NamedFont top = setting.apply(language.top.settings);
    NamedFont own = language.isOnlyInMod() ? null : setting.apply(language.own.settings);
    if (top != null && !top.equals(own)) {
      try {
        return Optional.of(top.load(assets));
      } catch (AssetException e) {
        AssetLibrary.of(assets)
            .reportSkipped("A mod's font for " + language.name + " is skipped: " + e.getMessage());
      }
    }
    return Optional.ofNullable(own).map(font -> font.load(assets));
  }
}
