package kinora.backend.software.internal.desktop;

import java.util.function.IntConsumer;
import java.util.function.Supplier;
import kinora.backend.software.internal.desktop.vector.SwitchingKernels;
import kinora.backend.software.internal.desktop.window.AwtWindow;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.platform.SoftwarePlatform;
import kinora.engine.api.backend.NativeWindow;

/**
 * Draws in an AWT window, as the system properties {@code kinora.software.threads} and {@code
 * kinora.software.simd} ask.
 */
public final class DesktopSoftware implements SoftwarePlatform {
  private static final int MAX_THREADS = 256;

  @Override
  public Workers workers(Supplier<IntConsumer> painters) {
    return new BandThreads(threads(), painters);
  }

  @Override
  public Supplier<Kernels> kernels() {
    String simd = System.getProperty("kinora.software.simd", "auto");
    return switch (simd) {
      case "auto" -> () -> SwitchingKernels.create(false);
      case "true" -> () -> SwitchingKernels.create(true);
      case "false" -> () -> Kernels.SCALAR;
      default ->
          throw new IllegalArgumentException(
              "kinora.software.simd must be auto, true or false, but is \"%s\"".formatted(simd));
    };
  }

  @Override
  public NativeWindow openWindow() {
    return AwtWindow.open(this);
  }

  private static int threads() {
    String value = System.getProperty("kinora.software.threads");
    if (value == null) {
      return Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);
    }
    int threads = value.matches("[0-9]{1,3}") ? Integer.parseInt(value) : 0;
    if (threads < 1 || threads > MAX_THREADS) {
      throw new IllegalArgumentException(
          "kinora.software.threads must be a whole number from 1 to %d, but is \"%s\""
              .formatted(MAX_THREADS, value));
    }
    return threads;
  }
}
