package kinora.web.assets.text;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What a font's {@code GSUB} or {@code GPOS} table has for each script. */
record LayoutScripts(ByteBuffer table) {
  private static final int RECORD_BYTES = 6;

  /** How the tags of the second and third versions of a script's rules begin. */
  private static final Map<String, String> LATER_TAGS =
      Map.of(
          "Beng", "bng", "Deva", "dev", "Gujr", "gjr", "Guru", "gur", "Knda", "knd", "Mlym", "mlm",
          "Mymr", "mym", "Orya", "ory", "Taml", "tml", "Telu", "tel");

  boolean exists() {
    return table.limit() > 0;
  }

  /** Returns the tag of the rules that HarfBuzz takes for a script, or "" if there are none. */
  String chosenFor(String script) {
    String own =
        switch (script) {
          case "Hira" -> "kana";
          case "Yiii" -> "yi  ";
          default -> script.toLowerCase(Locale.ROOT);
        };
    String later = LATER_TAGS.getOrDefault(script, "");
    for (String tag : List.of(later + "3", later + "2", own, "DFLT", "dflt", "latn")) {
      if (rules(tag) > 0) {
        return tag;
      }
    }
    return "";
  }

  /** Returns whether a script's default language has a feature. */
  boolean hasFeature(String script, String feature) {
    int rules = rules(chosenFor(script));
    if (rules == 0 || number(rules) == 0) {
      return false;
    }
    int language = rules + number(rules);
    for (int i = 0; i < number(language + 4); i++) {
      if (tag(number(6) + 2 + RECORD_BYTES * number(language + 6 + 2 * i)).equals(feature)) {
        return true;
      }
    }
    return false;
  }

  /** Returns where the rules with a tag begin, or else 0. */
  private int rules(String tag) {
    int list = number(4);
    for (int i = 0, at = list + 2; list > 0 && i < number(list); i++, at += RECORD_BYTES) {
      if (tag(at).equals(tag)) {
        return list + number(at + 4);
      }
    }
    return 0;
  }

  /** What lies past the end of a damaged table reads as zeros. */
  private int number(int at) {
    return at + 2 <= table.limit() ? table.getChar(at) : 0;
  }

  private String tag(int at) {
    byte[] letters = new byte[4];
    if (at + 4 <= table.limit()) {
      table.get(at, letters);
    }
    return new String(letters, StandardCharsets.ISO_8859_1);
  }
}
