package kinora.engine.assets.internal.data;

import java.io.IOException;

/** A tree, or its text, is past a limit. The message is a clause that names the limit. */
public final class TooLarge extends IOException {
  private static final long serialVersionUID = 1;

  public TooLarge(String message) {
    super(message);
  }

  public static TooLarge inValues() {
    return new TooLarge("it holds more than the limit of a million values");
  }
}
