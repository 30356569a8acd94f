package kinora.backend.opengl.internal.desktop;

import static org.lwjgl.system.MemoryStack.stackPush;

import kinora.engine.api.backend.BackendException;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.CGL;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A context of macOS with no window, which unlike GLFW's works on any thread and beside AWT. */
final class CglContext extends NativeContext {
  private static final int PROFILE = 99;

  /** Apple gives the newest core version that the device has, which is at least 3.3. */
  private static final int CORE = 0x3200;

  private final long context;

  CglContext() {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer out = stack.callocPointer(1);
      int error = CGL.CGLChoosePixelFormat(stack.ints(PROFILE, CORE, 0), out, stack.callocInt(1));
      long format = out.get(0);
      if (format != MemoryUtil.NULL) {
        error = CGL.CGLCreateContext(format, MemoryUtil.NULL, out);
        CGL.CGLDestroyPixelFormat(format);
      }
      if (format == MemoryUtil.NULL || error != 0) {
        throw new BackendException("macOS gave no OpenGL 3.3 context (error " + error + ")");
      }
      context = out.get(0);
    }
  }

  @Override
  boolean attach() {
    return CGL.CGLSetCurrentContext(context) == 0;
  }

  @Override
  void detach() {
    CGL.CGLSetCurrentContext(MemoryUtil.NULL);
  }

  @Override
  void destroy() {
    CGL.CGLDestroyContext(context);
  }
}
