package kinora.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import org.teavm.jso.JSBody;

/** Writes whole lines of UTF-8 to the browser's console, and remembers the last few. */
final class ConsoleLines extends OutputStream {
  private static final int REMEMBERED = 24;

  private final boolean errors;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final Deque<String> recent = new ArrayDeque<>();

  ConsoleLines(boolean errors) {
    this.errors = errors;
  }

  @Override
  public void write(int value) {
    if (value != '\n') {
      line.write(value);
      return;
    }
    String text = new String(line.toByteArray(), UTF_8);
    line.reset();
    if (recent.size() == REMEMBERED) {
      recent.removeFirst();
    }
    recent.add(text);
    log(text, errors);
  }

  String takeRecent() {
    String text = String.join("\n", recent);
    recent.clear();
    return text;
  }

  @JSBody(
      params = {"text", "error"},
      script = "(error ? console.error : console.log)(text);")
  private static native void log(String text, boolean error);
}
