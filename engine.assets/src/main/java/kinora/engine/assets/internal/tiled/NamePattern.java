package kinora.engine.assets.internal.tiled;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.tiled.PatternCompiler.Op;
import org.jspecify.annotations.Nullable;

/**
 * A regular expression from a file. Java's own can take for ever and cannot be stopped, so this one
 * never tries an operation twice at one place in a name, and counts its steps.
 */
final class NamePattern {
  private static final int MOST_STEPS = 20_000_000;

  /** The work of all the patterns of one file. */
  static final class Steps {
    private long taken;
  }

  /** The edge of a group, and those that were passed before it. */
  private record Mark(int edge, int at, @Nullable Mark earlier) {}

  /** A way that is left to try. */
  private record Attempt(int op, int at, @Nullable Mark marks) {}

  private final DataValue source;
  private final List<Op> program;
  private final int groups;

  NamePattern(DataValue source) {
    this.source = source;
    var compiler = new PatternCompiler(source);
    program = compiler.compile();
    groups = compiler.groups();
  }

  int groups() {
    return groups;
  }

  /** Returns what each group captures in the first match within a name, or null if it has none. */
  @Nullable List<String> find(String name, Steps steps) {
    // Clearing the bits is work too, and a long name is refused before it has any.
    take(steps, (long) program.size() * name.length() / Long.SIZE);
    var tried = new BitSet();
    Deque<Attempt> attempts = new ArrayDeque<>();
    for (int start = 0; start <= name.length(); start++) {
      attempts.push(new Attempt(0, start, null));
      while (!attempts.isEmpty()) {
        Attempt attempt = attempts.pop();
        if (attempt.op == program.size()) {
          return captures(name, attempt.marks);
        }
        take(steps, program.get(attempt.op) instanceof Op.OneOf set ? 1 + set.steps() : 1);
        int state = attempt.at * program.size() + attempt.op;
        if (!tried.get(state)) {
          tried.set(state);
          advance(attempt, name, attempts);
        }
      }
    }
    return null;
  }

  private void take(Steps steps, long count) {
    steps.taken += count;
    if (steps.taken > MOST_STEPS) {
      throw source.fault(
          "matching the folder's names is past the limit of 20 million steps; simplify the patterns");
    }
  }

  private void advance(Attempt from, String name, Deque<Attempt> attempts) {
    Op op = program.get(from.op);
    int next = from.op + 1;
    if (op instanceof Op.Fork fork) {
      attempts.push(new Attempt(from.op + fork.second(), from.at, from.marks));
      attempts.push(new Attempt(from.op + fork.first(), from.at, from.marks));
    } else if (op instanceof Op.Edge edge) {
      attempts.push(new Attempt(next, from.at, new Mark(edge.index(), from.at, from.marks)));
    } else if (op instanceof Op.Anchor anchor && from.at == (anchor.atEnd() ? name.length() : 0)) {
      attempts.push(new Attempt(next, from.at, from.marks));
    } else if (op instanceof Op.OneOf set && from.at < name.length()) {
      if (set.chars().test(name.charAt(from.at))) {
        attempts.push(new Attempt(next, from.at + 1, from.marks));
      }
    }
  }

  private List<String> captures(String name, @Nullable Mark last) {
    int[] edges = new int[2 * groups];
    Arrays.fill(edges, -1);
    for (Mark mark = last; mark != null; mark = mark.earlier) {
      edges[mark.edge] = edges[mark.edge] < 0 ? mark.at : edges[mark.edge];
    }
    List<String> captures = new ArrayList<>();
    for (int i = 0; i < edges.length; i += 2) {
      captures.add(edges[i] < 0 ? "" : name.substring(edges[i], edges[i + 1]));
    }
    return captures;
  }
}
