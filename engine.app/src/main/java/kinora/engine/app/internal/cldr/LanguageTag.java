package kinora.engine.app.internal.cldr;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The parts of a BCP 47 tag that choose a language's rules. Each is in lower case, or is empty.
 * They hold only ASCII letters and digits, so they are safe in the name of a resource.
 */
public record LanguageTag(String language, String script, String region) {
  private static final Set<String> RIGHT_TO_LEFT_SCRIPTS =
      Set.of(
          "adlm", "arab", "aran", "hebr", "mand", "nkoo", "rohg", "samr", "syrc", "thaa", "yezi");

  private static final Set<String> RIGHT_TO_LEFT =
      Set.of(
          "ar", "ars", "az-iq", "az-ir", "bal", "bgn", "ckb", "dv", "fa", "ha-cm", "ha-sd", "he",
          "kk-af", "kk-cn", "kk-ir", "kk-mn", "ks", "ku-iq", "ku-ir", "ku-lb", "ky-cn", "lrc",
          "ms-cc", "mzn", "nqo", "pa-pk", "ps", "sd", "sdh", "syr", "tg-pk", "ug", "ur", "uz-af",
          "yi");

  /** Where a language of that list is written in another script. */
  private static final Set<String> LEFT_TO_RIGHT = Set.of("sd-in", "ug-kz", "ug-mn");

  /** Codes that have been replaced, but that some tools still write. */
  private static final Map<String, String> FORMER =
      Map.of("in", "id", "iw", "he", "ji", "yi", "jw", "jv", "mo", "ro", "sh", "sr", "tl", "fil");

  /** Reads a tag in any case, in which an underscore stands for a hyphen. */
  public static LanguageTag of(String tag) {
    String[] parts = tag.toLowerCase(Locale.ROOT).replace('_', '-').split("-", -1);
    if (!parts[0].matches("[a-z]{2,3}")) {
      return new LanguageTag("", "", "");
    }
    boolean hasScript = parts.length > 1 && parts[1].matches("[a-z]{4}");
    int next = hasScript ? 2 : 1;
    boolean hasRegion = parts.length > next && parts[next].matches("[a-z]{2}|[0-9]{3}");
    return new LanguageTag(
        FORMER.getOrDefault(parts[0], parts[0]),
        hasScript ? parts[1] : "",
        hasRegion ? parts[next] : "");
  }

  /** Returns whether the tag's script, or else the usual one of its language, runs leftwards. */
  public boolean isRightToLeft() {
    if (!script.isEmpty()) {
      return RIGHT_TO_LEFT_SCRIPTS.contains(script);
    }
    String regional = language + "-" + region;
    return RIGHT_TO_LEFT.contains(regional)
        || (RIGHT_TO_LEFT.contains(language) && !LEFT_TO_RIGHT.contains(regional));
  }

  /** Returns the names under which a variant of the language may be listed, the closest first. */
  List<String> variants() {
    return List.of(
        language + "-" + script + "-" + region, language + "-" + script, language + "-" + region);
  }
}
