package kinora.web.compiler.link;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Takes out all locking, which a page's one thread does not need and TeaVM makes slow. */
final class OneThread extends ClassVisitor {
  OneThread(ClassVisitor next) {
    super(Opcodes.ASM9, next);
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    int unlocked = access & ~Opcodes.ACC_SYNCHRONIZED;
    return new MethodVisitor(
        api, super.visitMethod(unlocked, name, descriptor, signature, exceptions)) {
      @Override
      public void visitInsn(int opcode) {
        boolean locks = opcode == Opcodes.MONITORENTER || opcode == Opcodes.MONITOREXIT;
        super.visitInsn(locks ? Opcodes.POP : opcode);
      }
    };
  }
}
