package kinora.backend.opengl.internal.desktop;

import static org.lwjgl.egl.EGL10.EGL_NONE;
import static org.lwjgl.egl.EGL10.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL10.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL10.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL10.EGL_PBUFFER_BIT;
import static org.lwjgl.egl.EGL10.EGL_SURFACE_TYPE;
import static org.lwjgl.egl.EGL10.EGL_TRUE;
import static org.lwjgl.egl.EGL10.eglChooseConfig;
import static org.lwjgl.egl.EGL10.eglCreateContext;
import static org.lwjgl.egl.EGL10.eglDestroyContext;
import static org.lwjgl.egl.EGL10.eglInitialize;
import static org.lwjgl.egl.EGL10.eglMakeCurrent;
import static org.lwjgl.egl.EGL12.EGL_RENDERABLE_TYPE;
import static org.lwjgl.egl.EGL12.eglBindAPI;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY;
import static org.lwjgl.egl.EGL15.EGL_LOSE_CONTEXT_ON_RESET;
import static org.lwjgl.egl.EGL15.EGL_NO_RESET_NOTIFICATION;
import static org.lwjgl.egl.EXTDeviceEnumeration.eglQueryDevicesEXT;
import static org.lwjgl.egl.EXTPlatformBase.eglGetPlatformDisplayEXT;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;
import static org.lwjgl.egl.KHRDisplayReference.EGL_TRACK_REFERENCES_KHR;
import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import kinora.engine.api.backend.BackendException;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A context on one of EGL's devices, which needs no display. */
final class EglContext extends NativeContext {
  private static final int MOST_DEVICES = 32;
  private static final String NO_DEVICE = "EGL has no device with OpenGL 3.3";

  private final long display;
  private final long context;

  private EglContext(long display, long context) {
    this.display = display;
    this.context = context;
  }

  /** Returns a way to open a context on each device. Drivers list real ones first. */
  static List<Supplier<NativeContext>> openers() {
    List<Supplier<NativeContext>> openers = new ArrayList<>();
    try (MemoryStack stack = stackPush()) {
      PointerBuffer devices = stack.callocPointer(MOST_DEVICES);
      IntBuffer count = stack.callocInt(1);
      if (listsDevices()) {
        eglQueryDevicesEXT(devices, count);
      }
      for (int i = 0; i < count.get(0); i++) {
        long device = devices.get(i);
        openers.add(() -> open(device));
      }
    }
    if (openers.isEmpty()) {
      throw new BackendException(NO_DEVICE);
    }
    return openers;
  }

  private static EglContext open(long device) {
    try (MemoryStack stack = stackPush()) {
      long display = display(device);
      long context = display == EGL_NO_DISPLAY ? EGL_NO_CONTEXT : create(display, stack);
      if (context == EGL_NO_CONTEXT) {
        throw new BackendException(NO_DEVICE);
      }
      return new EglContext(display, context);
    }
  }

  /**
   * A device has one display for the whole process, so it is never terminated. NVIDIA's Vulkan
   * terminates the plain one as it closes, so one that counts its users is asked for first.
   */
  private static long display(long device) {
    int[] counting = {EGL_TRACK_REFERENCES_KHR, EGL_TRUE, EGL_NONE};
    long display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, counting);
    return display != EGL_NO_DISPLAY
        ? display
        : eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, (int[]) null);
  }

  @Override
  boolean attach() {
    return eglBindAPI(EGL_OPENGL_API)
        && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
  }

  @Override
  void detach() {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  }

  @Override
  void destroy() {
    eglDestroyContext(display, context);
  }

  private static boolean listsDevices() {
    try {
      return EGL.getCapabilities().eglQueryDevicesEXT != MemoryUtil.NULL;
    } catch (LinkageError e) {
      throw new BackendException("no EGL library was found", e);
    }
  }

  private static long create(long display, MemoryStack stack) {
    IntBuffer count = stack.callocInt(1);
    PointerBuffer config = stack.callocPointer(1);
    IntBuffer wanted =
        stack.ints(
            EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE);
    if (!eglInitialize(display, new int[1], new int[1])
        || !eglBindAPI(EGL_OPENGL_API)
        || !eglChooseConfig(display, wanted, config, count)
        || count.get(0) == 0) {
      return EGL_NO_CONTEXT;
    }
    long robust = create(display, config.get(0), EGL_LOSE_CONTEXT_ON_RESET);
    return robust != EGL_NO_CONTEXT
        ? robust
        : create(display, config.get(0), EGL_NO_RESET_NOTIFICATION);
  }

  private static long create(long display, long config, int onReset) {
    int[] attributes = {
      EGL_CONTEXT_MAJOR_VERSION,
      3,
      EGL_CONTEXT_MINOR_VERSION,
      3,
      EGL_CONTEXT_OPENGL_PROFILE_MASK,
      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
      EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
      onReset,
      EGL_NONE
    };
    return eglCreateContext(display, config, EGL_NO_CONTEXT, attributes);
  }
}
