package kinora.engine.app.internal.language;

import java.util.Objects;
import kinora.engine.app.internal.cldr.LanguageRules;
import kinora.engine.app.internal.cldr.LanguageTag;
import kinora.engine.app.internal.cldr.NumberWriter;
import org.jspecify.annotations.Nullable;

/**
 * How a language is written, by its files.
 *
 * @param rules null if its files are of version 1, as is {@code numbers}
 */
record Conventions(
    boolean rightToLeft, @Nullable LanguageRules rules, @Nullable NumberWriter numbers) {

  /** Takes each setting from the top file, which may be a mod's, or else from the game's own. */
  static Conventions of(String language, FileSettings top, FileSettings own) {
    FileSettings named = top.locale() == null && own.rules() != null ? own : top;
    Boolean direction = top.rightToLeft() != null ? top.rightToLeft() : own.rightToLeft();
    boolean rightToLeft =
        direction != null
            ? direction
            : LanguageTag.of(Objects.requireNonNullElse(named.locale(), language)).isRightToLeft();
    LanguageRules rules = named.rules();
    if (rules == null) {
      return new Conventions(rightToLeft, null, null);
    }
    String system = top.numbers() != null ? top.numbers() : own.numbers();
    NumberWriter usual = rules.systems().get(LanguageRules.USUAL);
    return new Conventions(rightToLeft, rules, rules.systems().getOrDefault(system, usual));
  }
}
