package kinora.engine.assets.internal.zstd;

import java.io.IOException;

/** Zstandard data that cannot be read. The message is a clause that says why. */
public final class BadFrame extends IOException {
  private static final long serialVersionUID = 1;

  BadFrame(String message) {
    super(message);
  }

  static void unless(boolean sound, String message) throws BadFrame {
    if (!sound) {
      throw new BadFrame(message);
    }
  }
}
