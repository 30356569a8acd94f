package kinora.backend.gpu.internal.render;

import kinora.backend.gpu.internal.desktop.Pauses;

/** The one class here that names the desktop. */
final class GpuSeam {
  private GpuSeam() {}

  static void pause(long millis) {
    Pauses.sleep(millis);
  }

  /** Returns whether the thread has been asked to stop waiting. */
  static boolean isInterrupted() {
    return Pauses.isInterrupted();
  }
}
