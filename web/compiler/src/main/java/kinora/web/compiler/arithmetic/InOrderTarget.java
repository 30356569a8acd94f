package kinora.web.compiler.arithmetic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ConstructMultiArrayInstruction;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.FloatConstantInstruction;
import org.teavm.model.instructions.InitClassInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.instructions.StringConstantInstruction;
import org.teavm.model.util.DefinitionExtractor;

/**
 * TeaVM's WebAssembly target, held to Java's order of evaluation. It joins statements into
 * expressions, so that {@code v = f(); g().x = v} can become {@code g().x = f()}, which calls g
 * first. Here a statement that emits no code is put wherever that would go wrong.
 */
public final class InOrderTarget extends WasmGCTarget implements TeaVMWasmGCHost {
  // TeaVM finds the host only among the interfaces that this class itself names.

  @Override
  public void afterOptimizations(Program program, MethodReader method) {
    super.afterOptimizations(program, method);
    var stored = new boolean[program.variableCount()];
    List<Instruction> all = new ArrayList<>();
    for (BasicBlock block : program.getBasicBlocks()) {
      block.forEach(all::add);
    }
    for (Instruction instruction : all) {
      if (instruction instanceof PutElementInstruction store) {
        stored[store.getValue().getIndex()] = true;
      } else if (instruction instanceof PutFieldInstruction store
          && isComputed(store.getInstance(), method)) {
        stored[store.getValue().getIndex()] = true;
      } else if (instruction instanceof ConstructMultiArrayInstruction
          || (instruction instanceof InvokeInstruction call
              && takesArgumentsInAnyOrder(call.getMethod()))) {
        instruction.insertPrevious(barrier());
      }
    }
    var definitions = new DefinitionExtractor();
    for (Instruction instruction : all) {
      instruction.acceptVisitor(definitions);
      Variable[] defined = definitions.getDefinedVariables();
      if (defined.length == 1 && stored[defined[0].getIndex()] && !isConstant(instruction)) {
        instruction.insertNext(barrier());
      }
    }
  }

  private static boolean isComputed(@Nullable Variable instance, MethodReader method) {
    return instance != null && instance.getIndex() > method.parameterCount();
  }

  /**
   * These are compiled in place, or are marked as having no effects whatever their arguments do.
   */
  private static boolean takesArgumentsInAnyOrder(MethodReference method) {
    return switch (method.getClassName()) {
      case "java.lang.System" -> method.getName().equals("arraycopy");
      case "java.lang.Double", "java.lang.Float", "java.lang.Integer", "java.lang.Long" ->
          method.parameterCount() > 1;
      default -> false;
    };
  }

  /** Tables of constants stay in the compact form that TeaVM has for them. */
  private static boolean isConstant(Instruction instruction) {
    return instruction instanceof IntegerConstantInstruction
        || instruction instanceof LongConstantInstruction
        || instruction instanceof FloatConstantInstruction
        || instruction instanceof DoubleConstantInstruction
        || instruction instanceof StringConstantInstruction;
  }

  private static Instruction barrier() {
    var barrier = new InitClassInstruction();
    barrier.setClassName(Object.class.getName());
    return barrier;
  }
}
