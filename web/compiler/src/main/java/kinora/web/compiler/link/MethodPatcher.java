package kinora.web.compiler.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.util.ProgramUtils;

/** Makes each patched method a call of its patch. */
final class MethodPatcher implements ClassHolderTransformer {
  private record Stand(MethodReference patch, MethodDescriptor target, boolean instance) {}

  private final Map<String, List<Stand>> byClass = new HashMap<>();

  /** TeaVM compiles some static methods at their call sites, so those are changed as well. */
  private final Map<MethodReference, MethodReference> calls = new HashMap<>();

  MethodPatcher(Map<String, List<RuntimeIndex.Patch>> patches, UnaryOperator<String> knownName) {
    patches.forEach(
        (type, list) -> {
          for (RuntimeIndex.Patch patch : list) {
            ValueType[] types = patch.source().getSignature().clone();
            Arrays.setAll(types, i -> renamed(types[i], knownName));
            String name = patch.source().getName();
            var source = new MethodReference(patch.source().getClassName(), name, types);
            ValueType[] own = Arrays.copyOfRange(types, patch.instance() ? 1 : 0, types.length);
            add(type, new Stand(source, new MethodDescriptor(name, own), patch.instance()));
          }
        });
  }

  /** Has one static method call another. */
  void redirect(MethodReference from, MethodReference to) {
    add(from.getClassName(), new Stand(to, from.getDescriptor(), false));
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (Stand stand : byClass.getOrDefault(type.getName(), List.of())) {
      MethodHolder old = type.getMethod(stand.target);
      if (old != null) {
        type.removeMethod(old);
        keepOriginal(type, old);
      }
      var method = new MethodHolder(stand.target);
      method.setLevel(AccessLevel.PUBLIC);
      if (!stand.instance) {
        method.getModifiers().add(ElementModifier.STATIC);
      }
      method.setProgram(forwarding(stand));
      type.addMethod(method);
    }
    for (MethodHolder method : type.getMethods()) {
      if (method.getProgram() != null) {
        redirectCalls(method.getReference(), method.getProgram());
      }
    }
  }

  private void add(String type, Stand stand) {
    byClass.computeIfAbsent(type, any -> new ArrayList<>()).add(stand);
    if (!stand.instance) {
      calls.put(new MethodReference(type, stand.target), stand.patch);
    }
  }

  private void redirectCalls(MethodReference caller, Program program) {
    for (BasicBlock block : program.getBasicBlocks()) {
      for (Instruction instruction : block) {
        if (instruction instanceof InvokeInstruction call && call.getInstance() == null) {
          MethodReference called = call.getMethod();
          MethodReference patch = calls.get(called);
          if (caller.equals(patch)) {
            call.setMethod(
                new MethodReference(called.getClassName(), original(called.getDescriptor())));
          } else if (patch != null) {
            call.setMethod(patch);
          }
        }
      }
    }
  }

  private static void keepOriginal(ClassHolder type, MethodHolder old) {
    if (old.hasModifier(ElementModifier.STATIC) && old.getProgram() != null) {
      var kept = new MethodHolder(original(old.getDescriptor()));
      kept.setLevel(AccessLevel.PUBLIC);
      kept.getModifiers().add(ElementModifier.STATIC);
      kept.setProgram(ProgramUtils.copy(old.getProgram()));
      type.addMethod(kept);
    }
  }

  private static MethodDescriptor original(MethodDescriptor patched) {
    return new MethodDescriptor(patched.getName() + "$unpatched", patched.getSignature());
  }

  private static Program forwarding(Stand stand) {
    var program = new Program();
    List<Variable> arguments = new ArrayList<>();
    for (int i = 0; i <= stand.target.parameterCount(); i++) {
      arguments.add(program.createVariable());
    }
    var call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(stand.patch);
    call.setArguments(
        arguments.subList(stand.instance ? 0 : 1, arguments.size()).toArray(Variable[]::new));
    var exit = new ExitInstruction();
    if (stand.target.getResultType() != ValueType.VOID) {
      call.setReceiver(program.createVariable());
      exit.setValueToReturn(call.getReceiver());
    }
    BasicBlock block = program.createBasicBlock();
    block.add(call);
    block.add(exit);
    return program;
  }

  private static ValueType renamed(ValueType type, UnaryOperator<String> knownName) {
    if (type instanceof ValueType.Array array) {
      return ValueType.arrayOf(renamed(array.getItemType(), knownName));
    }
    return type instanceof ValueType.Object object
        ? ValueType.object(knownName.apply(object.getClassName()))
        : type;
  }
}
