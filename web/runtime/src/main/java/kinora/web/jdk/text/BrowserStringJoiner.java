package kinora.web.jdk.text;

import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** Joins texts with a delimiter, between a prefix and a suffix. */
@Replaces("java.util.StringJoiner")
public final class BrowserStringJoiner {
  private final String delimiter;
  private final String prefix;
  private final String suffix;
  private String whenEmpty;
  private @Nullable StringBuilder joined;

  public BrowserStringJoiner(CharSequence delimiter) {
    this(delimiter, "", "");
  }

  public BrowserStringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
    this.delimiter = delimiter.toString();
    this.prefix = prefix.toString();
    this.suffix = suffix.toString();
    whenEmpty = this.prefix + this.suffix;
  }

  public BrowserStringJoiner setEmptyValue(CharSequence text) {
    whenEmpty = text.toString();
    return this;
  }

  public BrowserStringJoiner add(@Nullable CharSequence text) {
    joined = joined == null ? new StringBuilder() : joined.append(delimiter);
    joined.append(String.valueOf(text));
    return this;
  }

  public BrowserStringJoiner merge(BrowserStringJoiner other) {
    return other.joined == null ? this : add(other.joined.toString());
  }

  public int length() {
    return joined == null
        ? whenEmpty.length()
        : prefix.length() + joined.length() + suffix.length();
  }

  @Override
  public String toString() {
    return joined == null ? whenEmpty : prefix + joined + suffix;
  }
}
