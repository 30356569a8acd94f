package kinora.backend.software.internal.platform;

import java.util.function.IntConsumer;
import java.util.function.Supplier;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.engine.api.backend.NativeWindow;

/** The backend's threads, kernels and window. A browser has one, the scalar ones and a canvas. */
public interface SoftwarePlatform {
  /** The threads that share one rasterizer's bands. */
  interface Workers {
    /**
     * Has each band from 0 up drawn once, in any order, and returns when all are done. It pays to
     * begin with the last.
     */
    void run(int bands);

    void close();
  }

  /** Returns new workers. Each thread gets a painter of its own, to call with a band's index. */
  Workers workers(Supplier<IntConsumer> painters);

  /** Returns what makes each thread's kernels, all of the kind that is chosen now. */
  Supplier<Kernels> kernels();

  /** See {@link kinora.engine.api.backend.Backend#openWindow}. */
  NativeWindow openWindow();
}
