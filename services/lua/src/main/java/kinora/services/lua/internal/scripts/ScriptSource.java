package kinora.services.lua.internal.scripts;

import static java.nio.charset.StandardCharsets.UTF_8;

import kinora.engine.api.AssetFile;
import org.jspecify.annotations.Nullable;

/** A script's text, or else what makes it unfit to compile. */
record ScriptSource(String text, @Nullable String fault) {
  private static final int MOST_BYTES = 256 << 10;
  private static final ScriptSource COMPILED =
      new ScriptSource("", "it is compiled Lua; give its source instead");
  private static final ScriptSource TOO_LONG =
      new ScriptSource("", "it is longer than the limit of 256 KiB; split it into several scripts");

  static ScriptSource of(String text) {
    if (text.length() > MOST_BYTES + 1) {
      return TOO_LONG;
    }
    String plain = text.substring(text.startsWith("\uFEFF") ? 1 : 0);
    String start = plain.substring(0, Math.min(plain.length(), 4));
    if (start.startsWith("\033L")) {
      return COMPILED;
    } else if (start.contains("\0")) {
      return new ScriptSource("", "the text has zero bytes, as UTF-16 does; save it as UTF-8");
    }
    return plain.getBytes(UTF_8).length > MOST_BYTES ? TOO_LONG : new ScriptSource(plain, null);
  }

  static ScriptSource of(AssetFile file) {
    byte[] bytes = file.bytes();
    if (bytes.length > 1 && bytes[0] == '\033' && bytes[1] == 'L') {
      return COMPILED;
    }
    // The limit is on the text, in which a Windows line end is one byte and not two.
    return bytes.length > 2 * MOST_BYTES + 3 ? TOO_LONG : of(file.text());
  }
}
