package kinora.backend.opengl.internal.desktop;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import kinora.backend.gpu.internal.driver.DeviceLostException;
import kinora.backend.opengl.internal.driver.GlDriver;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.Device;

/**
 * Finds the best context that shows nothing. EGL needs no display, but old drivers and virtual
 * machines may offer their GPU only through one.
 */
final class UnixContexts {
  private UnixContexts() {}

  /** Opens a context on the first real GPU, or else on the first emulated one. */
  static NativeContext open() {
    Set<String> failures = new LinkedHashSet<>();
    List<Supplier<NativeContext>> openers = new ArrayList<>();
    try {
      openers.addAll(EglContext.openers());
    } catch (BackendException e) {
      failures.add(String.valueOf(e.getMessage()));
    }
    if (System.getenv("DISPLAY") != null || System.getenv("WAYLAND_DISPLAY") != null) {
      openers.add(HiddenContext::open);
    }
    NativeContext best = null;
    for (Supplier<NativeContext> opener : openers) {
      try {
        NativeContext context = opener.get();
        if (isReal(context)) {
          if (best != null) {
            best.close();
          }
          return context;
        } else if (best == null) {
          best = context;
        } else {
          context.close();
        }
      } catch (BackendException | DeviceLostException e) {
        failures.add(String.valueOf(e.getMessage()));
      }
    }
    if (best == null) {
      throw new BackendException(
          String.join(", and ", failures) + "; install or update the graphics driver");
    }
    return best;
  }

  /** Closes the context if it cannot tell. */
  private static boolean isReal(NativeContext context) {
    try {
      context.enter();
    } catch (DeviceLostException e) {
      context.close();
      throw e;
    }
    boolean real = GlDriver.describe(context.renderer()).kind() == Device.Kind.GPU;
    context.leave();
    return real;
  }
}
