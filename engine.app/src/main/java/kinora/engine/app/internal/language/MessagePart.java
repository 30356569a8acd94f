package kinora.engine.app.internal.language;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import kinora.engine.app.internal.cldr.NumberStyle;
import org.jspecify.annotations.Nullable;

/** A piece of a message. A {@code slot} is an index into {@link Message#slots}. */
sealed interface MessagePart {
  record Characters(String text) implements MessagePart {}

  record InlineIcon(String name) implements MessagePart {}

  /** Parts in a colour, or else in bold. */
  record Marked(@Nullable String color, List<MessagePart> parts) implements MessagePart {}

  /** An argument. With a style, it must be a number. */
  record Place(int slot, @Nullable NumberStyle style) implements MessagePart {}

  /** The {@code #} of the nearest plural around it. */
  record Count() implements MessagePart {}

  /** The wording for one number, as in {@code =0}. */
  record ExactCase(BigDecimal number, List<MessagePart> parts) {}

  /**
   * A choice by a number.
   *
   * @param style how the number is shown, since "1 star" is "1.0 stars"
   */
  record Plural(
      int slot,
      boolean ordinal,
      BigDecimal offset,
      NumberStyle style,
      List<ExactCase> exact,
      Map<String, List<MessagePart>> forms)
      implements MessagePart {}

  /** A choice by a word. */
  record Select(int slot, Map<String, List<MessagePart>> cases) implements MessagePart {}
}
