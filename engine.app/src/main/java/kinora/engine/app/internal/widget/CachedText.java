package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Text;
import kinora.engine.app.internal.language.StyledWords;
import org.jspecify.annotations.Nullable;

/**
 * Words that may change, and their layout, which is kept for as long as they do not. They are plain
 * characters, translated words with markup, or a {@link Text} of the game's.
 */
public final class CachedText {
  /** In one frame a widget is measured at a width or two for each container around it. */
  private static final int MOST_WRAPPINGS = 8;

  private record Wrapping(double room, Text text) {}

  private record RichSource(Supplier<Text> supplier) implements Supplier<String> {
    Text text() {
      return Objects.requireNonNull(supplier.get(), "A widget's text supplier returned null");
    }

    @Override
    public String get() {
      return text().characters();
    }
  }

  private final List<Wrapping> wrappings = new ArrayList<>();
  private final Supplier<String> source;
  private final @Nullable MarkedText marked;

  /** What the line was made from: a String in the font and size below, or a Text. */
  private Object content = "";

  private @Nullable Font font;
  private double size;
  private @Nullable Text line;

  public CachedText(Supplier<String> source) {
    this.source = Objects.requireNonNull(source, "text");
    marked = source instanceof StyledWords styled ? new MarkedText(styled) : null;
  }

  public static CachedText rich(Supplier<Text> source) {
    return new CachedText(new RichSource(Objects.requireNonNull(source, "text")));
  }

  public static CachedText rich(Text text) {
    Objects.requireNonNull(text, "text");
    return rich(() -> text);
  }

  public static Supplier<String> constant(String text) {
    Objects.requireNonNull(text, "text");
    return () -> text;
  }

  /** Whether the words have their own fonts and sizes. */
  public boolean isRich() {
    return source instanceof RichSource;
  }

  /** Returns the words if they have their own fonts and sizes. */
  public @Nullable Text styled() {
    return source instanceof RichSource rich ? rich.text() : null;
  }

  public String get() {
    return Objects.requireNonNull(source.get(), "A widget's text supplier returned null");
  }

  /** Returns as many chars as the laid-out text has, an icon being U+FFFC. */
  public String characters() {
    return source instanceof StyledWords styled ? Markup.characters(styled) : get();
  }

  /** Returns the words wrapped to a width, with the origin half way up their left side. */
  public Text text(WidgetState widget, double size, double maxWidth) {
    Text whole = line(widget, size);
    // A frame made to fit the words may come out narrower by a rounding error.
    double room = Math.max(size, maxWidth) + 0.01;
    return whole.width() <= room ? whole : wrapped(whole, room);
  }

  private Text line(WidgetState widget, double wantedSize) {
    Font wantedFont = widget.font();
    Object now;
    if (source instanceof RichSource rich) {
      now = rich.text();
    } else if (marked != null) {
      now = marked.text(widget, wantedFont, wantedSize);
    } else {
      now = get();
    }
    if (line == null
        || !Objects.equals(now, content)
        || !Objects.equals(wantedFont, font)
        || wantedSize != size) {
      content = now;
      font = wantedFont;
      size = wantedSize;
      Text made = now instanceof Text text ? text : Text.of((String) now, wantedFont, size);
      line = made.aligned(Text.Align.LEFT).anchored(Text.Anchor.MIDDLE);
      wrappings.clear();
    }
    return line;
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
