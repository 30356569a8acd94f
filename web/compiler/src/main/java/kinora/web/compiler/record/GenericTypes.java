package kinora.web.compiler.record;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.signature.SignatureReader;
import org.objectweb.asm.signature.SignatureVisitor;

/** One type of a field's signature, and the code that makes it a {@link java.lang.reflect.Type}. */
final class GenericTypes extends SignatureVisitor {
  private static final Type BASE = Type.getObjectType(TypeDescriber.BASE);
  private static final String TYPE = "java.lang.reflect.Type";

  private final List<GenericTypes> arguments = new ArrayList<>();
  private int dimensions;
  private Type raw = Type.getType(Object.class);

  /** The name of a wildcard or a type variable. */
  private @Nullable String unknown;

  private GenericTypes() {
    super(Opcodes.ASM9);
  }

  static void push(GeneratorAdapter code, String signature) {
    var type = new GenericTypes();
    new SignatureReader(signature).acceptType(type);
    type.push(code);
  }

  private void push(GeneratorAdapter code) {
    if (unknown != null) {
      code.push(unknown);
      code.invokeStatic(BASE, Method.getMethod(TYPE + " unknown(String)"));
    } else if (arguments.isEmpty()) {
      code.push(Type.getType("[".repeat(dimensions) + raw.getDescriptor()));
      return;
    } else {
      code.push(raw);
      TypeDescriber.array(
          code,
          Type.getType(java.lang.reflect.Type.class),
          arguments.size(),
          i -> arguments.get(i).push(code));
      code.invokeStatic(BASE, Method.getMethod(TYPE + " parameterized(Class, " + TYPE + "[])"));
    }
    for (int i = 0; i < dimensions; i++) {
      code.invokeStatic(BASE, Method.getMethod(TYPE + " arrayOf(" + TYPE + ")"));
    }
  }

  @Override
  public void visitBaseType(char descriptor) {
    raw = Type.getType(String.valueOf(descriptor));
  }

  @Override
  public void visitClassType(String name) {
    raw = Type.getObjectType(name);
  }

  @Override
  public void visitInnerClassType(String name) {
    raw = Type.getObjectType(raw.getInternalName() + "$" + name);
    arguments.clear();
  }

  @Override
  public void visitTypeVariable(String name) {
    unknown = name;
  }

  @Override
  public SignatureVisitor visitArrayType() {
    dimensions++;
    return this;
  }

  @Override
  public void visitTypeArgument() {
    var unused = visitTypeArgument(EXTENDS);
  }

  @Override
  public SignatureVisitor visitTypeArgument(char wildcard) {
    var argument = new GenericTypes();
    arguments.add(argument);
    if (wildcard == INSTANCEOF) {
      return argument;
    }
    argument.unknown = "?";
    return new GenericTypes();
  }
}
