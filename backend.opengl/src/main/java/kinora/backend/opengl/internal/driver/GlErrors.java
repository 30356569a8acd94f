package kinora.backend.opengl.internal.driver;

import kinora.backend.gpu.internal.driver.DeviceLostException;
import kinora.engine.api.backend.BackendException;

/** Turns a context's errors, and its loss, into exceptions. */
record GlErrors(GlContext context) {
  /** Throws if the context is lost, which is cheap to ask. */
  void checkLoss(String action) {
    if (context.isLost()) {
      throw new DeviceLostException("OpenGL could not " + action + ": the context was lost");
    }
  }

  /**
   * Throws if any call has failed. Asking may wait for the driver, so an ordinary frame does not.
   */
  void check(String action) {
    int error = context.gl().getError();
    checkLoss(action);
    if (error != Gl.NO_ERROR) {
      String cause =
          error == Gl.OUT_OF_MEMORY
              ? "the device is out of memory; use fewer or smaller images"
              : "error 0x" + Integer.toHexString(error);
      throw new BackendException("OpenGL could not " + action + ": " + cause);
    }
  }
}
