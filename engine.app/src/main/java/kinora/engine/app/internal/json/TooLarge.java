package kinora.engine.app.internal.json;

import java.io.IOException;

/** A tree, or its text, is past a limit. The message is a clause that names the limit. */
public final class TooLarge extends IOException {
  private static final long serialVersionUID = 1;

  public TooLarge(String message) {
    super(message);
  }
}
