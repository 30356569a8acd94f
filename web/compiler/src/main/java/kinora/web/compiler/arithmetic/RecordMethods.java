package kinora.web.compiler.arithmetic;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;

/**
 * Writes out a record's implicit {@code hashCode} and {@code equals}. TeaVM's start the hash from
 * another number, and compare NaN and the zeros as {@code ==} does.
 */
final class RecordMethods extends ClassVisitor {
  RecordMethods(ClassVisitor next) {
    super(Opcodes.ASM9, next);
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    return new Body(super.visitMethod(access, name, descriptor, signature, exceptions));
  }

  private static final class Body extends InstructionAdapter {
    Body(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    /** The arguments are the record, its components' names, and a handle for each field. */
    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      if (!bootstrap.getOwner().equals("java/lang/runtime/ObjectMethods")
          || name.equals("toString")) {
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
      } else if (name.equals("hashCode")) {
        writeHashCode(arguments);
      } else {
        writeEquals(arguments);
      }
    }

    private void writeHashCode(Object[] arguments) {
      pop();
      iconst(0);
      for (int i = 2; i < arguments.length; i++) {
        iconst(31);
        mul(Type.INT_TYPE);
        Type type = read(0, (Handle) arguments[i]);
        call(type, "hashCode", Type.INT_TYPE, type);
        add(Type.INT_TYPE);
      }
    }

    private void writeEquals(Object[] arguments) {
      var different = new Label();
      pop2();
      load(1, OBJECT_TYPE);
      instanceOf((Type) arguments[0]);
      ifeq(different);
      for (int i = 2; i < arguments.length; i++) {
        Type type = read(0, (Handle) arguments[i]);
        read(1, (Handle) arguments[i]);
        if (type.equals(OBJECT_TYPE)) {
          call(type, "equals", Type.BOOLEAN_TYPE, type, type);
          ifeq(different);
        } else if (type.getSort() <= Type.INT) {
          ificmpne(different);
        } else {
          call(type, "compare", Type.INT_TYPE, type, type);
          ifne(different);
        }
      }
      iconst(1);
      areturn(Type.BOOLEAN_TYPE);
      mark(different);
      iconst(0);
    }

    /** Pushes a field of a local variable, and returns its type: a primitive or Object. */
    private Type read(int variable, Handle field) {
      load(variable, OBJECT_TYPE);
      if (variable > 0) {
        checkcast(Type.getObjectType(field.getOwner()));
      }
      getfield(field.getOwner(), field.getName(), field.getDesc());
      Type type = Type.getType(field.getDesc());
      return type.getSort() >= Type.ARRAY ? OBJECT_TYPE : type;
    }

    private void call(Type subject, String name, Type result, Type... parameters) {
      Class<?> owner =
          switch (subject.getSort()) {
            case Type.BOOLEAN -> Boolean.class;
            case Type.CHAR -> Character.class;
            case Type.BYTE -> Byte.class;
            case Type.SHORT -> Short.class;
            case Type.INT -> Integer.class;
            case Type.LONG -> Long.class;
            case Type.FLOAT -> Float.class;
            case Type.DOUBLE -> Double.class;
            default -> Objects.class;
          };
      invokestatic(
          Type.getInternalName(owner), name, Type.getMethodDescriptor(result, parameters), false);
    }
  }
}
