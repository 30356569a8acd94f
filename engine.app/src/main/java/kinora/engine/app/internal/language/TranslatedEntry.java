package kinora.engine.app.internal.language;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import kinora.engine.api.scene.Text;
import kinora.engine.app.internal.language.Message.ArgumentSlot;
import org.jspecify.annotations.Nullable;

/**
 * An entry with its arguments. It is filled again only when the language or one of them changes.
 */
final class TranslatedEntry implements Supplier<String>, StyledWords {
  private final Translations translations;
  private final String key;
  private final @Nullable Object[] arguments;
  private @Nullable Filling last;

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Filling(
      Message message, Conventions conventions, @Nullable Object[] values, FilledMessage words) {}

  TranslatedEntry(Translations translations, String key, @Nullable Object[] arguments) {
    this.translations = translations;
    this.key = key;
    this.arguments = arguments;
  }

  @Override
  public String get() {
    return filled().plain();
  }

  @Override
  public List<StyledRun> runs() {
    return filled().runs();
  }

  @Override
  public Text.Direction direction() {
    Language language = translations.languageWith(key);
    if (translations.messageOf(language, key).verbatim()) {
      return Text.Direction.AUTO;
    }
    return language.conventions().rightToLeft()
        ? Text.Direction.RIGHT_TO_LEFT
        : Text.Direction.LEFT_TO_RIGHT;
  }

  @SuppressWarnings("ReferenceEquality") // Each is kept for as long as it holds.
  private FilledMessage filled() {
    Language language = translations.languageWith(key);
    Message message = translations.messageOf(language, key);
    Conventions conventions = language.conventions();
    @Nullable Object[] values = new Object[message.slots().size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = valueFor(message.slots().get(i), message.verbatim());
    }
    Filling known = last;
    if (known == null
        || known.message != message
        || known.conventions != conventions
        || !Arrays.equals(known.values, values)) {
      FilledMessage words =
          MessageFiller.fill(message, conventions, values, mistake -> warn(language, mistake));
      known = new Filling(message, conventions, values, words);
      last = known;
    }
    return known.words;
  }

  private void warn(Language language, String mistake) {
    translations.warnOnce("The string \"" + key + "\" of " + language.name + " " + mistake);
  }

  /** Returns null if there is no such argument. */
  private @Nullable Object valueFor(ArgumentSlot slot, boolean verbatim) {
    for (int i = 0; i < arguments.length; i++) {
      if (arguments[i] instanceof NamedArgument named) {
        if (i == slot.position() || (slot.position() < 0 && named.name().equals(slot.name()))) {
          return snapshot(named.value(), verbatim);
        }
      } else if (i == slot.position()) {
        return snapshot(arguments[i], verbatim);
      }
    }
    return null;
  }

  /** Returns an argument's value now, as an object that cannot change. */
  private static Object snapshot(@Nullable Object argument, boolean verbatim) {
    Object value = argument instanceof TranslatedEntry ? argument : supplied(argument);
    if (value instanceof TranslatedEntry entry) {
      return entry.filled();
    }
    if (value instanceof Integer
        || value instanceof Long
        || value instanceof Double
        || value instanceof Float) {
      return value;
    }
    if (!verbatim && value instanceof Number number) {
      return number instanceof BigDecimal || number instanceof BigInteger ? number : boxed(number);
    }
    return !verbatim && value instanceof Enum<?> ? value : String.valueOf(value);
  }

  private static @Nullable Object supplied(@Nullable Object argument) {
    if (argument instanceof Supplier<?> source) {
      return source.get();
    } else if (argument instanceof IntSupplier source) {
      return source.getAsInt();
    } else if (argument instanceof LongSupplier source) {
      return source.getAsLong();
    } else if (argument instanceof DoubleSupplier source) {
      return source.getAsDouble();
    }
    return argument instanceof BooleanSupplier source ? source.getAsBoolean() : argument;
  }

  /** Reads a number of another class, such as an {@code AtomicLong}. */
  private static Object boxed(Number number) {
    long whole = number.longValue();
    double value = number.doubleValue();
    if (value == (double) whole) {
      return whole;
    }
    return value;
  }
}
