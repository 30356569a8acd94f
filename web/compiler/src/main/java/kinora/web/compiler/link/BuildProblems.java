package kinora.web.compiler.link;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.vm.TeaVM;

/** Words TeaVM's errors for a game's author: what a browser lacks, and which line needs it. */
final class BuildProblems {
  private static final int MOST_PLACES = 3;

  /** A line of a method, and the call that it leads to on the way to the problem. */
  private record Call(MethodReference method, @Nullable TextLocation line, @Nullable Call next) {
    @Override
    public String toString() {
      String file = line == null ? null : line.getFileName();
      String place =
          line == null || file == null
              ? ""
              : "(" + file.substring(file.lastIndexOf('/') + 1) + ":" + line.getLine() + ")";
      return (next == null ? "" : next + "\n")
          + "    at "
          + method.getClassName()
          + "."
          + method.getName()
          + place;
    }
  }

  private final List<Problem> problems;
  private final CallGraph graph;
  private final GameClasses classes;

  /**
   * Each lambda's constructor. Where it is made says more than the many places that may call it.
   */
  private final Map<String, MethodReference> lambdas = new HashMap<>();

  BuildProblems(TeaVM vm, GameClasses classes) {
    problems = vm.getProblemProvider().getSevereProblems();
    graph = vm.getDependencyInfo().getCallGraph();
    this.classes = classes;
    for (MethodReference method : vm.getDependencyInfo().getReachableMethods()) {
      if (method.getClassName().contains("$lambda$") && method.getName().equals("<init>")) {
        lambdas.put(method.getClassName(), method);
      }
    }
  }

  void throwIfAny() {
    Map<String, Set<String>> places = new TreeMap<>();
    for (Problem problem : problems) {
      Set<String> known = places.computeIfAbsent(text(problem), any -> new TreeSet<>());
      if (known.size() < MOST_PLACES
          && problem.getLocation() != null
          && problem.getLocation().getMethod() != null) {
        var first =
            new Call(
                problem.getLocation().getMethod(), problem.getLocation().getSourceLocation(), null);
        known.add(fromGame(first).toString());
      }
    }
    if (!places.isEmpty()) {
      var message = new StringBuilder("The game cannot be built for a browser.");
      places.forEach(
          (text, calls) ->
              calls.forEach(call -> message.append("\n  ").append(text).append('\n').append(call)));
      places.forEach((text, calls) -> message.append(calls.isEmpty() ? "\n  " + text : ""));
      throw new BuildFailure(message.toString());
    }
  }

  private static String text(Problem problem) {
    var text =
        new DefaultProblemTextConsumer() {
          @Override
          public void appendMethod(MethodReference method) {
            String owner = method.getClassName();
            append(
                method.getName().equals("<init>")
                    ? "new " + owner
                    : owner + "." + method.getName());
            append(
                Stream.of(Type.getArgumentTypes(method.getDescriptor().signatureToString()))
                    .map(type -> type.getClassName().replaceAll(".*[.$]", ""))
                    .collect(Collectors.joining(", ", "(", ")")));
          }
        };
    problem.render(text);
    return text.getText()
        .replaceFirst("^(?:Method|Class|Field) (.*) was not found$", "A browser has no $1");
  }

  /** Returns the shortest chain of calls from the game's own code, or the call if there is none. */
  private Call fromGame(Call last) {
    Queue<Call> open = new ArrayDeque<>(List.of(last));
    Set<MethodReference> seen = new HashSet<>(Set.of(last.method));
    for (Call call = open.poll(); call != null; call = open.poll()) {
      if (call.line != null && classes.isGames(call.method.getClassName())) {
        return call;
      }
      CallGraphNode node =
          graph.getNode(lambdas.getOrDefault(call.method.getClassName(), call.method));
      for (CallSite site : node == null ? List.<CallSite>of() : node.getCallerCallSites()) {
        for (CallGraphNode caller : site.getCallers()) {
          if (seen.add(caller.getMethod())) {
            TextLocation line = site.getLocations(caller).stream().findFirst().orElse(null);
            open.add(new Call(caller.getMethod(), line, call));
          }
        }
      }
    }
    return last;
  }
}
