package kinora.web.compiler.record;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.BasicBlockReader;
import org.teavm.model.ClassReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.VariableReader;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.AbstractInstructionReader;

/**
 * Has a description generated for every type that the engine could be asked about, so that none is
 * found missing in a run: each record or sealed type whose class is named, and each record that the
 * game reaches and that is not the engine's own. A description names its fields' classes in turn.
 */
public final class RecordFinder extends AbstractDependencyListener {
  private static final String OWNER = TypeDescriber.BASE.replace('/', '.');

  private final Function<String, Optional<byte[]>> classFiles;
  private final Set<String> seen = new HashSet<>();
  private final List<String> described = new ArrayList<>();
  private @Nullable MethodDependency lookup;

  public RecordFinder(Function<String, Optional<byte[]>> classFiles) {
    this.classFiles = classFiles;
  }

  @Override
  public void classReached(DependencyAgent agent, String name) {
    ClassReader type = agent.getClassSource().get(name);
    boolean internal =
        name.startsWith(OWNER) || (name.startsWith("kinora.") && name.contains(".internal."));
    if (type != null && "java.lang.Record".equals(type.getParent()) && !internal) {
      consider(agent, name);
    }
  }

  @Override
  public void methodReached(DependencyAgent agent, MethodDependency method) {
    MethodReference reference = method.getReference();
    if (reference.getClassName().equals(OWNER) && reference.getName().equals("of")) {
      lookup = method;
      List.copyOf(described).forEach(name -> link(agent, method, name));
    } else if (method.getMethod() != null && method.getMethod().getProgram() != null) {
      var literals =
          new AbstractInstructionReader() {
            @Override
            public void classConstant(VariableReader receiver, ValueType type) {
              while (type instanceof ValueType.Array array) {
                type = array.getItemType();
              }
              if (type instanceof ValueType.Object object) {
                consider(agent, object.getClassName());
              }
            }
          };
      for (BasicBlockReader block : method.getMethod().getProgram().getBasicBlocks()) {
        block.readAllInstructions(literals);
      }
    }
  }

  @Override
  public void completing(DependencyAgent agent) {
    if (lookup == null) {
      return;
    }
    var emitter =
        ProgramEmitter.create(lookup.getReference().getDescriptor(), agent.getClassHierarchy());
    ValueEmitter type = emitter.var(1, Class.class);
    for (String name : described) {
      ValueEmitter found = emitter.invoke(matcher(name), type);
      emitter.when(found.isNotNull()).thenDo(found::returnValue);
    }
    emitter.constantNull(ValueType.object(OWNER)).returnValue();
    agent.submitMethod(lookup.getReference(), emitter.getProgram());
  }

  private void consider(DependencyAgent agent, String name) {
    if (seen.add(name) && classFiles.apply(name).filter(TypeDescriber::isDescribable).isPresent()) {
      described.add(name);
      if (lookup != null) {
        link(agent, lookup, name);
      }
    }
  }

  private static void link(DependencyAgent agent, MethodDependency lookup, String name) {
    MethodDependency matcher = agent.linkMethod(matcher(name));
    agent.linkClass(name + TypeDescriber.SUFFIX).initClass(null);
    lookup.getVariable(1).connect(matcher.getVariable(1));
    matcher.getResult().connect(lookup.getResult());
    matcher.use();
  }

  private static MethodReference matcher(String name) {
    return new MethodReference(
        name + TypeDescriber.SUFFIX,
        TypeDescriber.MATCHER,
        ValueType.parse(Class.class),
        ValueType.object(OWNER));
  }
}
