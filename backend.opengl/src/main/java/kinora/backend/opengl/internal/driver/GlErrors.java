package kinora.backend.opengl.internal.driver;

import kinora.backend.gpu.internal.driver.DeviceLostException;
import kinora.engine.api.backend.BackendException;

/** Turns a context's errors, and its loss, into exceptions. */
final class GlErrors {
  /** A context keeps at most one error of each kind. */
  private static final int KINDS = 8;

  private final GlContext context;
  private boolean tolerant;

  GlErrors(GlContext context) {
    this.context = context;
  }

  /**
   * Overlooks all but a lack of memory, since overlays and recorders draw in a window's context.
   */
  void tolerateOthers() {
    tolerant = true;
  }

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
    for (int i = 0; tolerant && error != Gl.NO_ERROR && error != Gl.OUT_OF_MEMORY; i++) {
      error = i < KINDS ? context.gl().getError() : Gl.NO_ERROR;
    }
    checkLoss(action);
    if (error != Gl.NO_ERROR) {
      String cause =
          error == Gl.OUT_OF_MEMORY
              ? "the device is out of memory; use fewer or smaller images"
              : "error 0x" + Integer.toHexString(error);
      throw new BackendException("OpenGL could not " + action + ": " + cause);
    }
  }

  /** Throws if a buffer was not filled. With no error, the system took its memory away. */
  void checkFilled(boolean filled) {
    if (!filled) {
      check("fill a buffer");
      throw new DeviceLostException("OpenGL could not fill a buffer: its memory was lost");
    }
  }
}
