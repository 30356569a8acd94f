package kinora.engine.app.internal.widget;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The values that a choice or a drop-down offers, their words, and which is chosen.
 *
 * @param <T> the type of the values
 */
public final class OptionList<T> {
  private static final int MOST_IN_AN_ERROR = 20;

  private final String owner;
  private final List<T> values;
  private Function<? super T, ? extends Supplier<String>> words = option -> option::toString;
  private int index;
  private @Nullable CachedText reading;

  /** The owner begins an error's message, as in "A choice". */
  public OptionList(String owner, List<T> values, T value) {
    this.owner = owner;
    this.values = List.copyOf(values);
    setValue(value);
  }

  public int size() {
    return values.size();
  }

  public int index() {
    return index;
  }

  public void setIndex(int index) {
    this.index = index;
    reading = null;
  }

  public T value() {
    return values.get(index);
  }

  public void setValue(T value) {
    int found = values.indexOf(Objects.requireNonNull(value, "value"));
    if (found < 0) {
      List<T> first = values.subList(0, Math.min(size(), MOST_IN_AN_ERROR));
      throw new IllegalArgumentException(
          "%s's value must be one of %s%s, but is %s"
              .formatted(owner, first, first.size() < size() ? " and the rest" : "", value));
    }
    setIndex(found);
  }

  public void setFormat(Function<? super T, String> format) {
    Objects.requireNonNull(format, "format");
    setWords(option -> () -> format.apply(option));
  }

  public void setWords(Function<? super T, ? extends Supplier<String>> words) {
    this.words = Objects.requireNonNull(words, "words");
    reading = null;
  }

  public CachedText wordsOf(int option) {
    return new CachedText(words.apply(values.get(option)));
  }

  /** Returns the words of the chosen option. */
  public CachedText reading() {
    if (reading == null) {
      reading = wordsOf(index);
    }
    return reading;
  }
}
