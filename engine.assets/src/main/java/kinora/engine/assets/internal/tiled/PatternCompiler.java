package kinora.engine.assets.internal.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;

/** Turns a regular expression into the operations that a {@link NamePattern} runs. */
final class PatternCompiler {
  /** The most chars in a pattern, and the most operations once its repeats are written out. */
  private static final int LONGEST = 1000;

  private static final int DEEPEST = 32;
  private static final int ENDLESS = Integer.MAX_VALUE;

  sealed interface Op {
    /** Takes one char of some, whose test takes some more steps. */
    record OneOf(IntPredicate chars, int steps) implements Op {}

    /** Goes on at one distance from here, and if that fails at another. */
    record Fork(int first, int second) implements Op {}

    /** Notes where a group begins, for an even index, or ends. */
    record Edge(int index) implements Op {}

    record Anchor(boolean atEnd) implements Op {}
  }

  private final DataValue source;
  private final String text;
  private boolean ignoresCase;
  private int at;
  private int groups;
  private int depth;

  PatternCompiler(DataValue source) {
    this.source = source;
    text = source.text();
  }

  List<Op> compile() {
    checkLength(text.length());
    ignoresCase = accept("(?i)");
    List<Op> program = alternatives();
    if (at < text.length()) {
      throw unread(at);
    }
    return program;
  }

  /** Returns how many groups of the compiled pattern capture. */
  int groups() {
    return groups;
  }

  private List<Op> alternatives() {
    List<Op> ops = sequence();
    while (accept("|")) {
      List<Op> other = sequence();
      ops.add(0, new Op.Fork(1, ops.size() + 2));
      ops.add(new Op.Fork(other.size() + 1, other.size() + 1));
      append(ops, other);
    }
    return ops;
  }

  private List<Op> sequence() {
    List<Op> ops = new ArrayList<>();
    while (at < text.length() && text.charAt(at) != '|' && text.charAt(at) != ')') {
      append(ops, repeated(atom()));
    }
    return ops;
  }

  private List<Op> atom() {
    char c = next();
    return switch (c) {
      case '(' -> group();
      case '^', '$' -> List.of(new Op.Anchor(c == '$'));
      case '.' -> List.of(new Op.OneOf(any -> true, 0));
      case '[' -> List.of(set());
      case '\\' -> List.of(new Op.OneOf(escaped(), 0));
      case '*', '+', '?', '{' -> throw unread(at - 1);
      default -> List.of(new Op.OneOf(range(c, c), 0));
    };
  }

  private List<Op> group() {
    if (++depth > DEEPEST) {
      throw source.fault("its groups nest past the limit of " + DEEPEST);
    }
    int index = accept("?:") ? -1 : groups++;
    if (index >= 0 && (accept("?<") || accept("?P<"))) {
      do {
        if (!isWord(next())) {
          throw unread(at - 1);
        }
      } while (!accept(">"));
    }
    List<Op> ops = alternatives();
    if (!accept(")")) {
      throw unread(at);
    }
    depth--;
    if (index >= 0) {
      ops.add(0, new Op.Edge(2 * index));
      ops.add(new Op.Edge(2 * index + 1));
    }
    return ops;
  }

  private List<Op> repeated(List<Op> body) {
    if (accept("*")) {
      return repeated(body, 0, ENDLESS);
    }
    if (accept("+")) {
      return repeated(body, 1, ENDLESS);
    }
    if (accept("?")) {
      return repeated(body, 0, 1);
    }
    if (!accept("{")) {
      return body;
    }
    int least = count();
    int most = !accept(",") ? least : text.startsWith("}", at) ? ENDLESS : count();
    if (most < least || !accept("}")) {
      throw unread(at);
    }
    return repeated(body, least, most);
  }

  private List<Op> repeated(List<Op> body, int least, int most) {
    boolean lazy = accept("?");
    List<Op> ops = new ArrayList<>();
    for (int i = 0; i < least; i++) {
      append(ops, body);
    }
    for (int left = most == ENDLESS ? 1 : most - least; left > 0; left--) {
      int past = left * (body.size() + 1) + (most == ENDLESS ? 1 : 0);
      ops.add(lazy ? new Op.Fork(past, 1) : new Op.Fork(1, past));
      append(ops, body);
    }
    if (most == ENDLESS) {
      ops.add(lazy ? new Op.Fork(1, -body.size()) : new Op.Fork(-body.size(), 1));
    }
    return ops;
  }

  private int count() {
    int from = at;
    int count = 0;
    while (at < text.length() && isDigit(text.charAt(at))) {
      count = 10 * count + next() - '0';
      checkLength(count);
    }
    if (at == from) {
      throw unread(at);
    }
    return count;
  }

  /** Reads what follows an opening bracket. A closing one that comes first stands for itself. */
  private Op set() {
    boolean negated = accept("^");
    List<IntPredicate> parts = new ArrayList<>();
    do {
      if (text.startsWith("[:", at)) {
        throw unread(at);
      }
      char first = next();
      if (first == '\\') {
        parts.add(escaped());
      } else {
        parts.add(range(first, !text.startsWith("-]", at) && accept("-") ? last(first) : first));
      }
    } while (!accept("]"));
    return new Op.OneOf(
        c -> parts.stream().anyMatch(part -> part.test(c)) != negated, parts.size());
  }

  private char last(char first) {
    char last = next();
    if (last == '\\' || last < first) {
      throw unread(at - 1);
    }
    return last;
  }

  private IntPredicate escaped() {
    char c = next();
    return switch (c) {
      case 'd', 'D' -> each -> isDigit(each) == (c == 'd');
      case 'w', 'W' -> each -> isWord(each) == (c == 'w');
      case 's', 'S' -> each -> (each == ' ' || (each >= '\t' && each <= '\r')) == (c == 's');
      default -> {
        if (c != '_' && isWord(c)) {
          throw unread(at - 2);
        }
        yield range(c, c);
      }
    };
  }

  private IntPredicate range(char first, char last) {
    IntPredicate exact = c -> c >= first && c <= last;
    return ignoresCase
        ? c ->
            exact.test(c)
                || exact.test(Character.toLowerCase(c))
                || exact.test(Character.toUpperCase(c))
        : exact;
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isWord(int c) {
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  private char next() {
    if (at == text.length()) {
      throw unread(at);
    }
    return text.charAt(at++);
  }

  private boolean accept(String chars) {
    boolean found = text.startsWith(chars, at);
    at += found ? chars.length() : 0;
    return found;
  }

  private void append(List<Op> ops, List<Op> more) {
    checkLength(ops.size() + more.size());
    ops.addAll(more);
  }

  private void checkLength(int length) {
    if (length > LONGEST) {
      throw source.fault(
          "with its repeats written out, it is past the limit of " + LONGEST + " characters");
    }
  }

  private BadValue unread(int place) {
    return source.fault(
        "the pattern %s cannot be read at character %s; use only text, . [] \\d \\w \\s, groups, | ^ $ and the repeats * + ? {}"
            .formatted(source, place + 1));
  }
}
