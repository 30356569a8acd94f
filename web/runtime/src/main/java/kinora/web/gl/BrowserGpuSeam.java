package kinora.web.gl;

import kinora.web.link.Replaces;

/** A page cannot wait, so an offscreen renderer makes its attempts to reopen one after another. */
@Replaces("kinora.backend.gpu.internal.render.GpuSeam")
final class BrowserGpuSeam {
  private BrowserGpuSeam() {}

  static void pause(long millis) {}

  static boolean isInterrupted() {
    return false;
  }
}
