package kinora.backend.glfw.internal.natives;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlopen;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/**
 * NVIDIA's driver for Linux hands OpenGL's calls to a thread of its own. With no window, that
 * thread sends a second context's calls to the first, and crashes the JVM as it exits, under Vulkan
 * too. A frame makes too few calls to gain from it. Only the environment can turn it off.
 */
final class NvidiaThreads {
  private static final int KEEP_USERS_VALUE = 0;

  private NvidiaThreads() {}

  /** Must run before a driver is loaded. */
  static void turnOff() {
    long setenv = dlsym(dlopen((CharSequence) null, RTLD_LAZY), "setenv");
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long name = memAddress(stack.ASCII("__GL_THREADED_OPTIMIZATIONS"));
      JNI.invokePPI(name, memAddress(stack.ASCII("0")), KEEP_USERS_VALUE, setenv);
    }
  }
}
