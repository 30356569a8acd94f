package kinora.engine.api.internal.unicode;

import static kinora.engine.api.internal.unicode.BidiClass.AL;
import static kinora.engine.api.internal.unicode.BidiClass.AN;
import static kinora.engine.api.internal.unicode.BidiClass.CS;
import static kinora.engine.api.internal.unicode.BidiClass.EN;
import static kinora.engine.api.internal.unicode.BidiClass.ES;
import static kinora.engine.api.internal.unicode.BidiClass.ET;
import static kinora.engine.api.internal.unicode.BidiClass.L;
import static kinora.engine.api.internal.unicode.BidiClass.NSM;
import static kinora.engine.api.internal.unicode.BidiClass.ON;
import static kinora.engine.api.internal.unicode.BidiClass.PDI;
import static kinora.engine.api.internal.unicode.BidiClass.R;

import java.util.Arrays;

/** Resolves one of UAX #9's isolating run sequences: code points at one embedding level. */
final class BidiSequence {
  private static final int MAX_OPEN_BRACKETS = 63;

  private final int[] members;
  private final BidiClass[] given;
  private final int[] codePoints;
  private final BidiClass[] types;
  private final int level;
  private final BidiClass start;
  private final BidiClass end;

  /**
   * Takes the sequence's indices in a paragraph's types and code points, its level, and the levels
   * on either side of it.
   */
  BidiSequence(int[] members, BidiClass[] given, int[] codePoints, int level, int last, int next) {
    this.members = members;
    this.given = given;
    this.codePoints = codePoints;
    this.level = level;
    types = new BidiClass[members.length];
    Arrays.setAll(types, i -> given[members[i]]);
    start = BidiClass.ofLevel(Math.max(level, last));
    end = BidiClass.ofLevel(Math.max(level, next));
  }

  /** Writes the members' levels. */
  void resolve(byte[] levels) {
    resolveMarksAndArabic();
    resolveSeparators();
    resolveTerminators();
    resolveLatinNumbers();
    resolveBrackets();
    resolveNeutrals();
    for (int i = 0; i < types.length; i++) {
      boolean number = types[i] == EN || types[i] == AN;
      int raise = types[i] == BidiClass.ofLevel(level) ? 0 : number && level % 2 == 0 ? 2 : 1;
      levels[members[i]] = (byte) (level + raise); // I1, I2
    }
  }

  /** W1 to W3. */
  private void resolveMarksAndArabic() {
    BidiClass before = start;
    BidiClass strong = start;
    for (int i = 0; i < types.length; i++) {
      BidiClass type = types[i] == NSM ? before : types[i];
      before = type == PDI || type.opensIsolate() ? ON : type;
      strong = type == L || type == R || type == AL ? type : strong;
      types[i] = type == AL ? R : type == EN && strong == AL ? AN : type;
    }
  }

  /** W4. */
  private void resolveSeparators() {
    for (int i = 1; i < types.length - 1; i++) {
      BidiClass number = types[i - 1];
      boolean separates = types[i] == CS ? number == EN || number == AN : number == EN;
      if ((types[i] == CS || types[i] == ES) && separates && types[i + 1] == number) {
        types[i] = number;
      }
    }
  }

  /** W5. */
  private void resolveTerminators() {
    for (int i = 1; i < types.length; i++) {
      types[i] = types[i] == ET && types[i - 1] == EN ? EN : types[i];
    }
    for (int i = types.length - 2; i >= 0; i--) {
      types[i] = types[i] == ET && types[i + 1] == EN ? EN : types[i];
    }
  }

  /** W6 and W7. */
  private void resolveLatinNumbers() {
    BidiClass strong = start;
    for (int i = 0; i < types.length; i++) {
      strong = types[i] == L || types[i] == R ? types[i] : strong;
      if (types[i] == EN && strong == L) {
        types[i] = L;
      } else if (types[i].direction() == ON) {
        types[i] = ON;
      }
    }
  }

  /** N0. */
  private void resolveBrackets() {
    int[] closers = pairBrackets();
    BidiClass context = start;
    for (int i = 0; i < types.length; i++) {
      if (closers[i] > 0) {
        BidiClass direction = directionInside(i, closers[i], context);
        if (direction != ON) {
          setBracket(i, direction);
          setBracket(closers[i], direction);
        }
      }
      context = types[i] == ON ? context : types[i].direction();
    }
  }

  /** BD16. Returns for each opening bracket the index of its partner, and otherwise 0. */
  private int[] pairBrackets() {
    int[] closers = new int[types.length];
    int[] open = new int[MAX_OPEN_BRACKETS];
    int depth = 0;
    for (int i = 0; i < types.length; i++) {
      int bracket = bracket(i);
      if (bracket >= 0 && bracket % 2 == 0) {
        if (depth == MAX_OPEN_BRACKETS) {
          return new int[types.length];
        }
        open[depth++] = i;
      } else if (bracket > 0) {
        int match = depth - 1;
        while (match >= 0 && bracket(open[match]) != bracket - 1) {
          match--;
        }
        if (match >= 0) {
          closers[open[match]] = i;
          depth = match;
        }
      }
    }
    return closers;
  }

  /** Returns a member's place among the brackets, each opener just before its closer, or -1. */
  private int bracket(int index) {
    int codePoint = codePoints[members[index]];
    // The angle brackets are encoded twice, and either may close the other.
    int canonical = codePoint == 0x2329 ? 0x3008 : codePoint == 0x232A ? 0x3009 : codePoint;
    return types[index] == ON ? UnicodeTables.BRACKETS.indexOf(canonical) : -1;
  }

  private BidiClass directionInside(int opener, int closer, BidiClass context) {
    BidiClass own = BidiClass.ofLevel(level);
    BidiClass found = ON;
    for (int i = opener + 1; i < closer; i++) {
      if (types[i].direction() == own) {
        return own;
      }
      found = types[i] == ON ? found : context;
    }
    return found;
  }

  private void setBracket(int index, BidiClass direction) {
    types[index] = direction;
    for (int i = index + 1; i < types.length && given[members[i]] == NSM; i++) {
      types[i] = direction;
    }
  }

  /** N1 and N2. */
  private void resolveNeutrals() {
    for (int from = 0, to; from < types.length; from = to + 1) {
      to = from;
      while (to < types.length && types[to] == ON) {
        to++;
      }
      BidiClass before = from == 0 ? start : types[from - 1].direction();
      BidiClass after = to == types.length ? end : types[to].direction();
      Arrays.fill(types, from, to, before == after ? before : BidiClass.ofLevel(level));
    }
  }
}
