package kinora.web.jdk.text;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.FormatterClosedException;
import java.util.Locale;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** A formatter that rounds as the JVM's does, and needs neither locale data nor java.text. */
@Replaces("java.util.Formatter")
public final class BrowserFormatter implements Closeable, Flushable {
  private final Appendable out;
  private final @Nullable Locale locale;
  private @Nullable IOException failure;
  private boolean closed;

  public BrowserFormatter() {
    this(new StringBuilder());
  }

  public BrowserFormatter(@Nullable Locale locale) {
    this(new StringBuilder(), locale);
  }

  public BrowserFormatter(PrintStream out) {
    this((Appendable) out);
  }

  public BrowserFormatter(OutputStream out) {
    this(new OutputStreamWriter(out, StandardCharsets.UTF_8));
  }

  public BrowserFormatter(@Nullable Appendable out) {
    this(out, Locale.getDefault());
  }

  public BrowserFormatter(@Nullable Appendable out, @Nullable Locale locale) {
    this.out = out == null ? new StringBuilder() : out;
    this.locale = locale;
  }

  public BrowserFormatter format(String format, @Nullable Object @Nullable ... arguments) {
    return format(locale, format, arguments);
  }

  public BrowserFormatter format(
      @Nullable Locale locale, String format, @Nullable Object @Nullable ... arguments) {
    try {
      out().append(FormatString.fill(format, locale, arguments));
    } catch (IOException e) {
      failure = e;
    }
    return this;
  }

  public @Nullable Locale locale() {
    return locale;
  }

  public Appendable out() {
    if (closed) {
      throw new FormatterClosedException();
    }
    return out;
  }

  public @Nullable IOException ioException() {
    return failure;
  }

  @Override
  public void flush() {
    try {
      if (out() instanceof Flushable flushable) {
        flushable.flush();
      }
    } catch (IOException e) {
      failure = e;
    }
  }

  @Override
  public void close() {
    try {
      if (!closed && out instanceof Closeable closeable) {
        closeable.close();
      }
    } catch (IOException e) {
      failure = e;
    }
    closed = true;
  }

  @Override
  public String toString() {
    return out().toString();
  }
}
