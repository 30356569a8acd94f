package kinora.web.compiler.link;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.BasicBlockReader;
import org.teavm.model.CallLocation;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.model.VariableReader;
import org.teavm.model.instructions.AbstractInstructionReader;
import org.teavm.model.instructions.InvocationType;

/** Fails the build at calls that need threads, which TeaVM imitates in a way that overflows. */
final class ThreadCalls extends AbstractDependencyListener {
  private static final String WAITING =
      "nothing there may wait; use a timer or a CompletableFuture";

  private static final Map<String, String> METHODS =
      Map.of(
          "java.lang.Thread.start", "it has one thread; use CompletableFuture.supplyAsync",
          "java.lang.Thread.sleep", WAITING,
          "java.lang.Thread.join", WAITING,
          "java.lang.Thread.yield", WAITING,
          "java.lang.Object.wait", WAITING,
          "java.util.concurrent.TimeUnit.sleep", WAITING);

  @Override
  public void methodReached(DependencyAgent agent, MethodDependency method) {
    MethodReference caller = method.getReference();
    String owner = caller.getClassName();
    if (method.getMethod() == null
        || method.getMethod().getProgram() == null
        || owner.startsWith("java.")
        || owner.startsWith("org.teavm.")) {
      return;
    }
    var calls =
        new AbstractInstructionReader() {
          private @Nullable TextLocation line;

          @Override
          public void location(TextLocation location) {
            line = location;
          }

          @Override
          public void invoke(
              VariableReader receiver,
              VariableReader instance,
              MethodReference called,
              List<? extends VariableReader> arguments,
              InvocationType type) {
            var declared = agent.getClassSource().resolve(called);
            String where = declared == null ? called.getClassName() : declared.getOwnerName();
            String name = where + "." + called.getName();
            String reason = METHODS.get(name);
            if (reason != null) {
              agent
                  .getDiagnostics()
                  .error(
                      new CallLocation(caller, line), "A browser has no " + name + ": " + reason);
            }
          }
        };
    for (BasicBlockReader block : method.getMethod().getProgram().getBasicBlocks()) {
      block.readAllInstructions(calls);
    }
  }
}
