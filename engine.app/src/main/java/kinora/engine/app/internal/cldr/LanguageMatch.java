package kinora.engine.app.internal.cldr;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Chooses among a game's languages for a player's. */
public final class LanguageMatch {
  /** The regions that write Chinese in its traditional characters. */
  private static final Set<String> TRADITIONAL = Set.of("tw", "hk", "mo");

  private LanguageMatch() {}

  /** Returns the name that suits a tag best, and the first of equals, if any is of its language. */
  public static Optional<String> closest(String tag, List<String> names) {
    LanguageTag wanted = LanguageTag.of(tag);
    // Each key is false, or least, for the better name.
    Comparator<String> order =
        Comparator.<String>comparingInt(name -> scriptGap(LanguageTag.of(name), wanted))
            .thenComparing(name -> !isOfRegion(LanguageTag.of(name), wanted))
            .thenComparingInt(name -> subtags(tag).startsWith(subtags(name)) ? -name.length() : 0)
            .thenComparing(name -> !LanguageTag.of(name).region().isEmpty());
    return names.stream().filter(name -> language(name).equals(language(tag))).min(order);
  }

  /** Returns 0 for the wanted script, 1 for one that is not told, and 2 for another. */
  private static int scriptGap(LanguageTag offered, LanguageTag wanted) {
    if (script(wanted).isEmpty() || script(offered).equals(script(wanted))) {
      return 0;
    }
    return script(offered).isEmpty() ? 1 : 2;
  }

  private static boolean isOfRegion(LanguageTag offered, LanguageTag wanted) {
    return !wanted.region().isEmpty() && offered.region().equals(wanted.region());
  }

  /** Systems and browsers often give Chinese a region in place of its script. */
  private static String script(LanguageTag tag) {
    if (!tag.script().isEmpty() || !tag.language().equals("zh")) {
      return tag.script();
    }
    return TRADITIONAL.contains(tag.region()) ? "hant" : "hans";
  }

  /** A name that is no tag, such as {@code pirate}, is a language of its own. */
  private static String language(String name) {
    String known = LanguageTag.of(name).language();
    String all = subtags(name);
    String code = known.isEmpty() ? all.substring(0, all.indexOf('-')) : known;
    return code.equals("no") ? "nb" : code;
  }

  /** Returns a tag in which a hyphen ends each subtag. */
  private static String subtags(String tag) {
    return tag.toLowerCase(Locale.ROOT).replace('_', '-') + "-";
  }
}
