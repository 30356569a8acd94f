package kinora.web.compiler.arithmetic;

import java.util.HashSet;
import java.util.Set;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReader;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.Program;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InitClassInstruction;

/**
 * Initialises an interface before its constants are read. TeaVM takes any call through an interface
 * as proof that this has happened, so the request goes by way of a class that nothing calls.
 */
public final class InterfaceConstants implements ClassHolderTransformer {
  private static final MethodDescriptor INITIALIZER = new MethodDescriptor("<clinit>", void.class);
  private static final String SUFFIX = "$$Initializer";

  private final Set<String> prepared = new HashSet<>();

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (method.getProgram() != null) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          for (Instruction instruction : block) {
            if (instruction instanceof GetFieldInstruction read && read.getInstance() == null) {
              prepare(read, method, context);
            }
          }
        }
      }
    }
  }

  private void prepare(
      GetFieldInstruction read, MethodHolder reader, ClassHolderTransformerContext context) {
    ClassReaderSource classes = context.getHierarchy().getClassSource();
    FieldReader field = classes.resolve(read.getField());
    ClassReader owner = field == null ? null : classes.get(field.getReference().getClassName());
    if (owner == null
        || !owner.hasModifier(ElementModifier.INTERFACE)
        || (reader.getDescriptor().equals(INITIALIZER)
            && reader.getOwnerName().equals(owner.getName()))) {
      return;
    }
    if (prepared.add(owner.getName())) {
      context.submit(initializerOf(owner.getName()));
    }
    read.insertPrevious(initialize(owner.getName() + SUFFIX));
  }

  private static ClassHolder initializerOf(String name) {
    var program = new Program();
    program.createVariable();
    BasicBlock block = program.createBasicBlock();
    block.add(initialize(name));
    block.add(new ExitInstruction());
    var method = new MethodHolder(INITIALIZER);
    method.getModifiers().add(ElementModifier.STATIC);
    method.setProgram(program);
    var type = new ClassHolder(name + SUFFIX);
    type.addMethod(method);
    return type;
  }

  private static Instruction initialize(String name) {
    var instruction = new InitClassInstruction();
    instruction.setClassName(name);
    return instruction;
  }
}
