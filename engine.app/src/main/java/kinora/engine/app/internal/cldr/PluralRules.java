package kinora.engine.app.internal.cldr;

import java.util.ArrayList;
import java.util.List;

/** Chooses the plural form of a number, by rules in the syntax of Unicode's UTS 35. */
public final class PluralRules {
  /** The form of every number that no rule takes. */
  public static final String OTHER = "other";

  /** Every form that a language may have. */
  public static final List<String> FORMS = List.of("zero", "one", "two", "few", "many", OTHER);

  private static final int MOST_DIGITS = 18;

  /** A multiple of every modulus in a rule, and more than any number in one. */
  private static final long HUGE = 1_000_000_000_000_000_000L;

  private record Range(long low, long high) {}

  /** A test such as {@code i % 10 != 2..4,9}. A modulus of 0 is none. */
  private record Relation(char operand, long modulus, boolean equal, List<Range> ranges) {
    boolean holds(RoundedNumber number) {
      if (operand == 'n' && !significant(number.fraction()).isEmpty()) {
        return !equal;
      }
      long whole = operandOf(number);
      long value = modulus == 0 ? whole : whole % modulus;
      return ranges.stream().anyMatch(range -> range.low <= value && value <= range.high) == equal;
    }

    private long operandOf(RoundedNumber number) {
      return switch (operand) {
        case 'n', 'i' -> valueOf(number.whole());
        case 'v' -> number.fraction().length();
        case 'w' -> significant(number.fraction()).length();
        case 'f' -> valueOf(number.fraction());
        case 't' -> valueOf(significant(number.fraction()));
        // The exponent of a form such as "1.2M", which is never written here.
        case 'e', 'c' -> 0;
        default -> throw new IllegalStateException("A plural rule has the operand " + operand);
      };
    }
  }

  /** One way in which a number has a form: that all of some relations hold. */
  private record Rule(String form, List<Relation> relations) {}

  private final List<Rule> rules = new ArrayList<>();

  /** Reads rules such as {@code one: i = 1 and v = 0; few: n % 10 = 2..4 or n = 0}. */
  PluralRules(String text) {
    for (String rule : text.isEmpty() ? new String[0] : text.split("; ", -1)) {
      String[] halves = rule.split(": ", -1);
      for (String alternative : halves[1].split(" or ", -1)) {
        List<Relation> relations = new ArrayList<>();
        for (String relation : alternative.split(" and ", -1)) {
          relations.add(relation(relation.split(" ", -1)));
        }
        rules.add(new Rule(halves[0], relations));
      }
    }
  }

  private static Relation relation(String[] words) {
    List<Range> ranges = new ArrayList<>();
    for (String range : words[words.length - 1].split(",", -1)) {
      String[] ends = range.split("\\.\\.", -1);
      ranges.add(new Range(Long.parseLong(ends[0]), Long.parseLong(ends[ends.length - 1])));
    }
    long modulus = words[1].equals("%") ? Long.parseLong(words[2]) : 0;
    return new Relation(words[0].charAt(0), modulus, words[words.length - 2].equals("="), ranges);
  }

  /** Returns one of the {@link #FORMS}. */
  public String formOf(RoundedNumber number) {
    for (Rule rule : rules) {
      if (rule.relations.stream().allMatch(relation -> relation.holds(number))) {
        return rule.form;
      }
    }
    return OTHER;
  }

  /** Returns whether some number has a form. */
  public boolean has(String form) {
    return form.equals(OTHER) || rules.stream().anyMatch(rule -> rule.form.equals(form));
  }

  private static String significant(String fraction) {
    int end = fraction.length();
    while (end > 0 && fraction.charAt(end - 1) == '0') {
      end--;
    }
    return fraction.substring(0, end);
  }

  /** Returns the number that digits spell, or one that no rule can tell from it. */
  private static long valueOf(String digits) {
    if (digits.length() > MOST_DIGITS) {
      return HUGE + Long.parseLong(digits.substring(digits.length() - MOST_DIGITS));
    }
    return digits.isEmpty() ? 0 : Long.parseLong(digits);
  }
}
