package kinora.services.lua.internal.library;

import kinora.services.lua.internal.value.LuaError;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.Meter;

/** Matches a Lua pattern by backtracking, and charges for each look at the subject. */
final class PatternMatcher {
  static final int FAILED = -1;

  /** As in Lua. It bounds the Java stack, and depends on the pattern, not on the subject. */
  private static final int DEEPEST = 200;

  final Captures captures;
  private final LuaString subject;
  private final LuaString pattern;
  private final Meter meter;
  private int depth;

  PatternMatcher(LuaString subject, LuaString pattern, Meter meter) {
    this.subject = subject;
    this.pattern = pattern;
    this.meter = meter;
    captures = new Captures(subject, meter);
    meter.charge(4);
  }

  boolean startsWithAnchor() {
    return patternAt(0) == '^';
  }

  /** Returns where a match that starts at a position ends, or {@link #FAILED}. */
  int matchAt(int start, boolean skipAnchor) {
    captures.clear();
    return match(start, skipAnchor ? 1 : 0);
  }

  private int patternAt(int p) {
    return p < pattern.length() ? pattern.at(p) : -1;
  }

  private int match(int start, int patternStart) {
    if (++depth > DEEPEST) {
      throw LuaError.ofCaller("pattern too complex");
    }
    int s = start;
    int p = patternStart;
    while (s != FAILED && p < pattern.length()) {
      int c = pattern.at(p);
      int escaped = c == '%' ? patternAt(p + 1) : -1;
      if (c == '(' || c == ')') {
        s = capture(s, p);
        break;
      } else if (c == '$' && p + 1 == pattern.length()) {
        meter.charge(1);
        s = s == subject.length() ? s : FAILED;
        break;
      } else if (escaped == 'b') {
        s = balanced(s, p + 2);
        p += 4;
      } else if (escaped == 'f') {
        int end = endOfFrontier(p + 2);
        s = atFrontier(s, p + 2, end) ? s : FAILED;
        p = end;
      } else if (escaped >= '0' && escaped <= '9') {
        meter.charge(1);
        s = captures.matchAgain(escaped - '1', s);
        p += 2;
      } else {
        int end = endOfClass(p);
        int quantifier = patternAt(end);
        boolean optional = quantifier == '*' || quantifier == '-' || quantifier == '?';
        if (!matchesOne(s, p, end)) {
          s = optional ? s : FAILED;
          p = end + 1;
        } else if (quantifier == '?') {
          int with = match(s + 1, end + 1);
          s = with == FAILED ? s : with;
          p = with == FAILED ? end + 1 : pattern.length();
        } else if (optional || quantifier == '+') {
          s = quantifier == '-' ? fewest(s, p, end) : most(s, p, end, optional ? 0 : 1);
          break;
        } else {
          s++;
          p = end;
        }
      }
    }
    depth--;
    return s;
  }

  private int capture(int s, int p) {
    meter.charge(1);
    if (pattern.at(p) == ')') {
      int closed = captures.close(s);
      int end = match(s, p + 1);
      if (end == FAILED) {
        captures.reopen(closed);
      }
      return end;
    }
    boolean onlyPosition = patternAt(p + 1) == ')';
    captures.open(s, onlyPosition);
    int end = match(s, p + (onlyPosition ? 2 : 1));
    if (end == FAILED) {
      captures.dropLast();
    }
    return end;
  }

  private int endOfClass(int p) {
    int end = ByteClasses.end(pattern, p);
    meter.chargeBytes(end - p);
    if (end > pattern.length()) {
      throw LuaError.ofCaller("malformed pattern (missing ']')");
    }
    return end;
  }

  private boolean matchesOne(int s, int p, int end) {
    meter.charge(1L + (end - p) / Meter.BYTES_PER_INSTRUCTION);
    return s < subject.length() && ByteClasses.matches(pattern, p, end, subject.at(s));
  }

  /** Repeats a class that has matched once as often as the rest of the pattern allows. */
  private int most(int s, int p, int end, int atLeast) {
    int count = 1;
    while (matchesOne(s + count, p, end)) {
      count++;
    }
    int result = FAILED;
    for (; count >= atLeast && result == FAILED; count--) {
      result = match(s + count, end + 1);
    }
    return result;
  }

  private int fewest(int start, int p, int end) {
    for (int s = start; ; s++) {
      int result = match(s, end + 1);
      if (result != FAILED || !matchesOne(s, p, end)) {
        return result;
      }
    }
  }

  private int balanced(int start, int p) {
    if (p + 1 >= pattern.length()) {
      throw LuaError.ofCaller("malformed pattern (missing arguments to '%b')");
    }
    meter.charge(1);
    if (start == subject.length() || subject.at(start) != pattern.at(p)) {
      return FAILED;
    }
    int open = 1;
    int s = start + 1;
    for (; s < subject.length() && open > 0; s++) {
      meter.charge(s & 1);
      if (subject.at(s) == pattern.at(p + 1)) {
        open--;
      } else if (subject.at(s) == pattern.at(p)) {
        open++;
      }
    }
    return open == 0 ? s : FAILED;
  }

  private int endOfFrontier(int p) {
    if (patternAt(p) != '[') {
      throw LuaError.ofCaller("missing '[' after '%f' in pattern");
    }
    return endOfClass(p);
  }

  private boolean atFrontier(int s, int p, int end) {
    meter.charge(1);
    return !ByteClasses.matches(pattern, p, end, s == 0 ? 0 : subject.at(s - 1))
        && ByteClasses.matches(pattern, p, end, s == subject.length() ? 0 : subject.at(s));
  }
}
