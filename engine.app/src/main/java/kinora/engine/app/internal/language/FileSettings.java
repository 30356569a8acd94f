package kinora.engine.app.internal.language;

import kinora.engine.app.internal.cldr.LanguageRules;
import org.jspecify.annotations.Nullable;

/**
 * What a strings file says above its entries. Whatever it leaves out is null.
 *
 * @param rules those of its {@code locale}, or else of its name; null in version 1
 * @param numbers the name of a numbering system
 */
record FileSettings(
    @Nullable String locale,
    @Nullable LanguageRules rules,
    @Nullable Boolean rightToLeft,
    @Nullable String numbers,
    @Nullable NamedFont font,
    @Nullable NamedFont boldFont) {
  static final FileSettings NONE = new FileSettings(null, null, null, null, null, null);
}
