package kinora.web.compiler.arithmetic;

import kinora.web.jdk.math.Operators;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites a class, before TeaVM reads it, so that it behaves in a browser as on the JVM. */
public final class JvmSemantics extends ClassVisitor {
  private String className = "";

  private JvmSemantics(ClassVisitor next) {
    super(Opcodes.ASM9, next);
  }

  /**
   * Returns a visitor that passes the rewritten class on. Its stack sizes must be computed anew.
   */
  public static ClassVisitor applyTo(ClassVisitor next) {
    return new RecordMethods(new JvmSemantics(next));
  }

  @Override
  public void visit(
      int version,
      int access,
      String name,
      @Nullable String signature,
      @Nullable String superName,
      String @Nullable [] interfaces) {
    className = name;
    super.visit(version, access, name, signature, superName, interfaces);
  }

  /** TeaVM would reuse the value of a static field that a class's initialiser has changed since. */
  @Override
  public FieldVisitor visitField(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      @Nullable Object value) {
    boolean variable = (access & (Opcodes.ACC_STATIC | Opcodes.ACC_FINAL)) == Opcodes.ACC_STATIC;
    return super.visitField(
        variable ? access | Opcodes.ACC_VOLATILE : access, name, descriptor, signature, value);
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
    // These are what the rewritten code runs on, and TeaVM's own cannot throw.
    boolean foundation =
        className.equals(Type.getInternalName(Operators.class))
            || className.startsWith("org/teavm/backend/")
            || className.startsWith("org/teavm/runtime/");
    return foundation ? next : new OperatorRewriter(access, name, descriptor, next);
  }
}
