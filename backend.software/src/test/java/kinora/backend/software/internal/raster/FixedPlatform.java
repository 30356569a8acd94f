package kinora.backend.software.internal.raster;

import java.util.function.IntConsumer;
import java.util.function.Supplier;
import kinora.backend.software.internal.desktop.BandThreads;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.platform.SoftwarePlatform;
import kinora.engine.api.backend.NativeWindow;

/** So many threads, and the same kernels for every frame. */
record FixedPlatform(int threads, Kernels always) implements SoftwarePlatform {
  @Override
  public Workers workers(Supplier<IntConsumer> painters) {
    return new BandThreads(threads, painters);
  }

  @Override
  public Supplier<Kernels> kernels() {
    return () -> always;
  }

  @Override
  public NativeWindow openWindow() {
    throw new UnsupportedOperationException();
  }
}
