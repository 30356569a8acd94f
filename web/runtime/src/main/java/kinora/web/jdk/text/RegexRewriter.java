package kinora.web.jdk.text;

/**
 * Writes a regular expression in terms that TeaVM gets right. It knows no escape for a line break,
 * or for a space across or down, and no {@code (?U)}. And it cannot negate a class that has both a
 * category and other members.
 */
final class RegexRewriter {
  private static final String DOWN = "\\n-\\r\\x85\\u2028\\u2029";
  private static final String SPACES = "\\x20\\t\\xA0\\u1680\\u2000-\\u200a\\u202f\\u205f\\u3000";
  private static final String WORD = "\\p{L}\\p{M}\\p{Nd}\\p{Nl}\\p{Pc}\\u200c\\u200d";

  private final StringBuilder known = new StringBuilder();
  private final boolean unicode;
  private int brackets;

  /** Where the outermost class that is open began. */
  private int opened;

  private RegexRewriter(boolean unicode) {
    this.unicode = unicode;
  }

  /** Takes whether {@code \w}, {@code \d} and {@code \s} are for all scripts. */
  static String rewrite(String regex, boolean unicode) {
    var rewriter = new RegexRewriter(unicode);
    for (int i = 0; i < regex.length(); i++) {
      if (regex.startsWith("\\Q", i)) {
        int end = regex.indexOf("\\E", i + 2);
        int last = end < 0 ? regex.length() - 1 : end + 1;
        rewriter.known.append(regex, i, last + 1);
        i = last;
      } else if (regex.charAt(i) == '\\' && i + 1 < regex.length()) {
        rewriter.escape(regex.charAt(++i));
      } else {
        rewriter.plain(regex.charAt(i));
      }
    }
    return rewriter.known.toString();
  }

  private void plain(char character) {
    if (character == '[' && brackets++ == 0) {
      opened = known.length();
    }
    known.append(character);
    if (character == ']' && brackets > 0 && --brackets == 0) {
      String whole = known.substring(opened);
      if (whole.startsWith("[^") && (whole.contains("\\p") || whole.contains("\\P"))) {
        // What was second must not negate the class now that it is first.
        String members = whole.startsWith("^", 2) ? "\\" + whole.substring(2) : whole.substring(2);
        known.setLength(opened);
        known.append("(?:(?![").append(members).append(")[\\s\\S])");
      }
    }
  }

  private void escape(char letter) {
    String members = letter < 0x80 ? members(Character.toLowerCase(letter)) : "";
    boolean negated = Character.isUpperCase(letter);
    if (letter == 'R') {
      known.append("(?:\r\n|[" + DOWN + "])");
    } else if (members.isEmpty()) {
      known.append('\\').append(letter);
    } else if (brackets > 0 && !negated) {
      known.append(members);
    } else {
      plain('[');
      known.append(negated ? "^" : "").append(members);
      plain(']');
    }
  }

  /** Returns what an escape stands for between brackets, or "" if TeaVM knows it. */
  private String members(char letter) {
    return switch (letter) {
      case 'v' -> DOWN;
      case 'h' -> SPACES + "\\u180e";
      case 'w' -> unicode ? WORD : "";
      case 'd' -> unicode ? "\\p{Nd}" : "";
      case 's' -> unicode ? SPACES + DOWN : "";
      default -> "";
    };
  }
}
