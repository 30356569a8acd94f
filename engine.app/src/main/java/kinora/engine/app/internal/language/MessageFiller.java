package kinora.engine.app.internal.language;

import static java.util.Objects.requireNonNull;
import static kinora.engine.app.internal.cldr.PluralRules.OTHER;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import kinora.engine.app.internal.cldr.LanguageRules;
import kinora.engine.app.internal.cldr.NumberStyle;
import kinora.engine.app.internal.cldr.NumberWriter;
import kinora.engine.app.internal.cldr.RoundedNumber;
import kinora.engine.app.internal.language.MessagePart.ExactCase;
import org.jspecify.annotations.Nullable;

/** Puts arguments into one message, once. */
final class MessageFiller {
  private final Message message;
  private final Conventions conventions;
  private final @Nullable Object[] values;
  private final Consumer<String> mistakes;
  private final List<StyledRun> runs = new ArrayList<>();
  private final StringBuilder plain = new StringBuilder();

  /** The characters since the last of the runs, and the style that they have. */
  private int runStart;

  private @Nullable String runColor;
  private boolean runBold;

  /**
   * What the tags and plurals around a part give it.
   *
   * @param count what {@code #} stands for
   */
  private record Surroundings(@Nullable String color, boolean bold, List<StyledRun> count) {}

  private MessageFiller(
      Message message,
      Conventions conventions,
      @Nullable Object[] values,
      Consumer<String> mistakes) {
    this.message = message;
    this.conventions = conventions;
    this.values = values;
    this.mistakes = mistakes;
  }

  /**
   * Returns a message's words.
   *
   * @param values for each slot a string, a number, an enum, a {@link FilledMessage}, or null if it
   *     was not given
   * @param mistakes hears of an argument that is missing or of the wrong kind
   */
  static FilledMessage fill(
      Message message,
      Conventions conventions,
      @Nullable Object[] values,
      Consumer<String> mistakes) {
    var filler = new MessageFiller(message, conventions, values, mistakes);
    filler.add(message.parts(), new Surroundings(null, false, List.of()));
    filler.endRun();
    return new FilledMessage(
        filler.plain.toString(), List.copyOf(filler.runs), conventions.rightToLeft());
  }

  private void add(List<MessagePart> parts, Surroundings around) {
    for (MessagePart part : parts) {
      if (part instanceof MessagePart.Characters characters) {
        write(unstyled(characters.text()), around);
      } else if (part instanceof MessagePart.InlineIcon icon) {
        write(List.of(new StyledRun("", icon.name(), null, false)), around);
      } else if (part instanceof MessagePart.Marked marked) {
        boolean bold = marked.color() == null;
        String color = bold ? around.color : marked.color();
        add(marked.parts(), new Surroundings(color, bold || around.bold, around.count));
      } else if (part instanceof MessagePart.Place place) {
        write(shown(place.slot(), place.style()), around);
      } else if (part instanceof MessagePart.Plural plural) {
        addPlural(plural, around);
      } else if (part instanceof MessagePart.Select select) {
        add(chosen(select), around);
      } else {
        write(around.count, around);
      }
    }
  }

  private @Nullable Object value(int slot) {
    if (values[slot] == null && !message.verbatim()) {
      mistakes.accept(
          "asks for the argument {" + name(slot) + "}, which the game does not give it");
    }
    return values[slot];
  }

  private String name(int slot) {
    return message.slots().get(slot).name();
  }

  /** Returns an argument's words. It must be a number if there is a style. */
  private List<StyledRun> shown(int slot, @Nullable NumberStyle style) {
    Object value = value(slot);
    if (value == null) {
      return unstyled("{" + name(slot) + "}");
    }
    if (message.verbatim()) {
      return value instanceof FilledMessage entry ? entry.runs() : unstyled(value.toString());
    }
    if (value instanceof Number number) {
      NumberStyle chosen = Objects.requireNonNullElse(style, NumberStyle.PLAIN);
      BigDecimal decimal = RoundedNumber.decimal(number);
      return unstyled(
          decimal == null
              ? numbers().writeNonFinite(number.doubleValue(), chosen)
              : numbers().write(RoundedNumber.of(decimal, chosen), chosen));
    }
    if (style != null) {
      mistakes.accept("needs a number for {" + name(slot) + "}, but the game gives it text");
    }
    if (value instanceof FilledMessage entry) {
      char opener = entry.rightToLeft() ? Isolation.RIGHT_TO_LEFT : Isolation.LEFT_TO_RIGHT;
      return Isolation.of(entry.runs(), opener, conventions.rightToLeft());
    }
    return Isolation.of(
        unstyled(value.toString()), Isolation.BY_FIRST_LETTER, conventions.rightToLeft());
  }

  private void addPlural(MessagePart.Plural plural, Surroundings around) {
    BigDecimal number = value(plural.slot()) instanceof Number n ? RoundedNumber.decimal(n) : null;
    List<MessagePart> wording = requireNonNull(plural.forms().get(OTHER));
    List<StyledRun> count;
    if (number == null) {
      count = shown(plural.slot(), plural.style());
    } else {
      var rounded = RoundedNumber.of(number.subtract(plural.offset()), plural.style());
      count = unstyled(numbers().write(rounded, plural.style()));
      LanguageRules rules = requireNonNull(conventions.rules());
      String form = (plural.ordinal() ? rules.ordinal() : rules.cardinal()).formOf(rounded);
      wording = plural.forms().getOrDefault(form, wording);
      for (ExactCase exact : plural.exact()) {
        wording = exact.number().compareTo(number) == 0 ? exact.parts() : wording;
      }
    }
    add(wording, new Surroundings(around.color, around.bold, count));
  }

  private List<MessagePart> chosen(MessagePart.Select select) {
    Object value = value(select.slot());
    for (Map.Entry<String, List<MessagePart>> each : select.cases().entrySet()) {
      if (value != null && isCase(value, each.getKey())) {
        return each.getValue();
      }
    }
    return requireNonNull(select.cases().get(OTHER));
  }

  private static boolean isCase(Object value, String name) {
    if (value instanceof Enum<?> constant) {
      return constant.name().equalsIgnoreCase(name);
    }
    return name.equals(value instanceof FilledMessage entry ? entry.plain() : value.toString());
  }

  private NumberWriter numbers() {
    return requireNonNull(conventions.numbers());
  }

  private static List<StyledRun> unstyled(String text) {
    return List.of(new StyledRun(text, null, null, false));
  }

  /** Adds runs, whose own styles win over those around them. Neighbours of one style are joined. */
  private void write(List<StyledRun> more, Surroundings around) {
    for (StyledRun run : more) {
      String color = run.color() != null ? run.color() : around.color;
      boolean bold = run.bold() || around.bold;
      if (run.icon() != null) {
        endRun();
        runs.add(new StyledRun("", run.icon(), color, bold));
      } else if (!run.text().isEmpty()) {
        if (bold != runBold || !Objects.equals(color, runColor)) {
          endRun();
          runColor = color;
          runBold = bold;
        }
        plain.append(run.text());
      }
    }
  }

  private void endRun() {
    if (plain.length() > runStart) {
      runs.add(new StyledRun(plain.substring(runStart), null, runColor, runBold));
      runStart = plain.length();
    }
  }
}
