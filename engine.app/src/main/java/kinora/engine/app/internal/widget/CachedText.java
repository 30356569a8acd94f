package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Text;
import org.jspecify.annotations.Nullable;

/** Words that may change, and their layout, which is kept for as long as they do not. */
public final class CachedText {
  /** In one frame a widget is measured at a width or two for each container around it. */
  private static final int MOST_WRAPPINGS = 8;

  private record Wrapping(double room, Text text) {}

  private final List<Wrapping> wrappings = new ArrayList<>();
  private Supplier<String> source;
  private String characters = "";
  private @Nullable Font font;
  private double size;
  private @Nullable Text line;

  public CachedText(Supplier<String> source) {
    this.source = Objects.requireNonNull(source, "text");
  }

  public static Supplier<String> constant(String text) {
    Objects.requireNonNull(text, "text");
    return () -> text;
  }

  public void set(String text) {
    source = constant(text);
  }

  public String get() {
    return Objects.requireNonNull(source.get(), "A widget's text supplier returned null");
  }

  /** Returns the words wrapped to a width, with the origin half way up their left side. */
  public Text text(Font font, double size, double maxWidth) {
    String now = get();
    if (line == null || !now.equals(characters) || !font.equals(this.font) || size != this.size) {
      characters = now;
      this.font = font;
      this.size = size;
      line = Text.of(now, font, size).anchored(Text.Anchor.MIDDLE);
      wrappings.clear();
    }
    // A frame made to fit the words may come out narrower by a rounding error.
    double room = Math.max(size, maxWidth) + 0.01;
    return line.width() <= room ? line : wrapped(line, room);
  }

  private Text wrapped(Text whole, double room) {
    for (int i = 0; i < wrappings.size(); i++) {
      if (wrappings.get(i).room == room) {
        return wrappings.get(i).text;
      }
    }
    if (wrappings.size() == MOST_WRAPPINGS) {
      wrappings.remove(0);
    }
    Text text = whole.wrapped(room);
    wrappings.add(new Wrapping(room, text));
    return text;
  }
}
