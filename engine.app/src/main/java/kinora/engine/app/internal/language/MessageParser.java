package kinora.engine.app.internal.language;

import static kinora.engine.app.internal.cldr.PluralRules.OTHER;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kinora.engine.app.internal.cldr.LanguageRules;
import kinora.engine.app.internal.cldr.NumberStyle;
import kinora.engine.app.internal.cldr.PluralRules;
import kinora.engine.app.internal.language.Message.ArgumentSlot;
import kinora.engine.app.internal.language.MessagePart.ExactCase;
import kinora.engine.assets.internal.data.DataValue;
import org.jspecify.annotations.Nullable;

/** Reads an entry of version 2: ICU's MessageFormat, with tags for colour, weight and icons. */
final class MessageParser {
  private static final int LONGEST = 65_536;
  private static final int DEEPEST = 16;
  private static final int MOST_ARGUMENTS = 100;
  private static final String TAGS =
      "the tags are <b>, <color=NAME> and <icon=NAME>; write '<' for the character itself";

  private final MessageScanner in;
  private final @Nullable LanguageRules borrowed;
  private final List<ArgumentSlot> slots = new ArrayList<>();
  private int depth;
  private int openPlurals;

  private MessageParser(DataValue entry, @Nullable LanguageRules borrowed) {
    in = new MessageScanner(entry);
    this.borrowed = borrowed;
  }

  /**
   * Returns an entry's message, or throws with the place of its first fault.
   *
   * @param borrowed the rules that stand in for those of a language that CLDR lacks, or null
   */
  static Message parse(DataValue entry, @Nullable LanguageRules borrowed) {
    if (entry.text().length() > LONGEST) {
      throw entry.fault("it is past the limit of " + LONGEST + " characters; split it");
    }
    var parser = new MessageParser(entry, borrowed);
    List<MessagePart> parts = parser.parts();
    if (!parser.in.atEnd()) {
      throw parser.closesNothing();
    }
    return new Message(parts, List.copyOf(parser.slots), false);
  }

  /** Reads up to the end, a closing brace or a closing tag. */
  private List<MessagePart> parts() {
    if (depth++ > DEEPEST) {
      throw in.fault(in.position(), "choices and tags nest past the limit of " + DEEPEST);
    }
    List<MessagePart> parts = new ArrayList<>();
    while (!in.atEnd() && in.peek(0) != '}' && !(atTag() && in.peek(1) == '/')) {
      if (in.peek(0) == '{') {
        parts.add(argument());
      } else if (atTag()) {
        parts.add(tag());
      } else if (openPlurals > 0 && in.skip("#")) {
        parts.add(new MessagePart.Count());
      } else {
        parts.add(new MessagePart.Characters(characters()));
      }
    }
    depth--;
    return parts;
  }

  private RuntimeException closesNothing() {
    char first = in.peek(0);
    return in.fault(
        in.position(),
        "this closes nothing that is open here; write '" + first + "' for the character itself");
  }

  private boolean atTag() {
    return in.peek(0) == '<' && MessageScanner.isLetter(in.peek(in.peek(1) == '/' ? 2 : 1));
  }

  private boolean isSyntax(int c) {
    return c == '{' || c == '}' || c == '<' || (c == '#' && openPlurals > 0);
  }

  /**
   * Reads plain text. In ICU an apostrophe before a brace quotes all up to the next one, which
   * swallows the argument of {@code l'{item}}. Here only characters of the syntax can be quoted.
   */
  private String characters() {
    if (in.peek(0) != '\'') {
      return in.take(1) + in.takeWhile(c -> c != '\'' && !isSyntax(c));
    }
    int end = 1;
    while (isSyntax(in.peek(end))) {
      end++;
    }
    if (in.peek(end) != '\'') {
      return in.take(1);
    }
    String quoted = in.take(end + 1).substring(1, end);
    return quoted.isEmpty() ? "'" : quoted;
  }

  private MessagePart tag() {
    int start = in.position();
    String tag = in.takeWhile(c -> c != '>').substring(1);
    String value = tag.substring(tag.indexOf('=') + 1);
    if (!in.skip(">")) {
      throw in.fault(start, "this tag has no >; " + TAGS);
    }
    if (tag.startsWith("icon=")) {
      String name = value.endsWith("/") ? value.substring(0, value.length() - 1).strip() : value;
      return new MessagePart.InlineIcon(themeName(name, start));
    }
    if (tag.equals("b")) {
      return new MessagePart.Marked(null, partsUntil("</b>", start));
    }
    if (!tag.startsWith("color=")) {
      throw in.fault(start, TAGS);
    }
    if (value.startsWith("#") && !value.matches("#([0-9a-fA-F]{6}|[0-9a-fA-F]{8})")) {
      throw in.fault(start, "a colour is a name, #RRGGBB or #AARRGGBB");
    }
    return new MessagePart.Marked(themeName(value, start), partsUntil("</color>", start));
  }

  private String themeName(String name, int start) {
    if (name.isEmpty() || name.chars().anyMatch(c -> c <= ' ' || "{}<\"'".indexOf(c) >= 0)) {
      throw in.fault(
          start, "write the name of a colour or icon with no spaces, quotes or arguments in it");
    }
    return name;
  }

  private List<MessagePart> partsUntil(String closer, int start) {
    List<MessagePart> parts = parts();
    if (in.skip(closer)) {
      return parts;
    }
    throw closer.equals("}") && !in.atEnd()
        ? closesNothing()
        : in.fault(start, "this is not closed; end it with " + closer);
  }

  private MessagePart argument() {
    int start = in.position();
    in.take(1);
    int slot = slot(in.name(), start);
    MessagePart part = in.skip(",") ? typed(slot, start) : new MessagePart.Place(slot, null);
    in.expect("}", "to end the argument " + slots.get(slot).name());
    return part;
  }

  private int slot(String name, int start) {
    if (name.isEmpty()) {
      throw in.fault(start, "expected an argument's name; write '{' for the character itself");
    }
    boolean numbered = name.chars().allMatch(MessageScanner::isDigit);
    if (numbered && name.length() > 2) {
      throw in.fault(start, "arguments are numbered from 0 to 99");
    }
    var slot = new ArgumentSlot(name, numbered ? Integer.parseInt(name) : -1);
    if (!slots.contains(slot)) {
      slots.add(slot);
    }
    if (slots.size() > MOST_ARGUMENTS) {
      throw in.fault(start, "it is past the limit of " + MOST_ARGUMENTS + " arguments");
    }
    return slots.indexOf(slot);
  }

  private MessagePart typed(int slot, int start) {
    int typeAt = in.position();
    String type = in.name();
    return switch (type) {
      case "number" ->
          new MessagePart.Place(slot, in.skip(",") ? NumberSkeleton.read(in) : NumberStyle.PLAIN);
      case "plural", "selectordinal" -> plural(slot, !type.equals("plural"), start);
      case "select" -> select(slot, start);
      default ->
          throw in.fault(typeAt, "an argument's type is number, plural, selectordinal or select");
    };
  }

  private MessagePart select(int slot, int start) {
    in.expect(",", "after select");
    Map<String, List<MessagePart>> cases = new LinkedHashMap<>();
    while (atCase()) {
      int at = in.position();
      addCase(cases, in.name(), at);
    }
    requireOther(cases, start);
    return new MessagePart.Select(slot, cases);
  }

  private MessagePart plural(int slot, boolean ordinal, int start) {
    in.expect(",", "before the plural forms");
    in.skipSpace();
    BigDecimal offset = in.skip("offset:") ? number() : BigDecimal.ZERO;
    List<ExactCase> exact = new ArrayList<>();
    Map<String, List<MessagePart>> forms = new LinkedHashMap<>();
    openPlurals++;
    while (atCase()) {
      int at = in.position();
      if (in.skip("=")) {
        BigDecimal number = number();
        if (exact.stream().anyMatch(each -> each.number().compareTo(number) == 0)) {
          throw in.fault(at, "this case is given twice; remove one");
        }
        exact.add(new ExactCase(number, wording()));
      } else {
        addCase(forms, form(in.name(), ordinal, at), at);
      }
    }
    openPlurals--;
    NumberStyle style =
        Objects.requireNonNullElse(firstStyle(requireOther(forms, start), slot), NumberStyle.PLAIN);
    return new MessagePart.Plural(slot, ordinal, offset, style, exact, forms);
  }

  private String form(String form, boolean ordinal, int at) {
    if (!PluralRules.FORMS.contains(form)) {
      throw in.fault(at, "expected one of " + PluralRules.FORMS + ", or a number such as =0");
    }
    if (borrowed != null && !(ordinal ? borrowed.ordinal() : borrowed.cardinal()).has(form)) {
      throw in.fault(
          at,
          "the file is not named for a language whose plural rules are known, so this form would"
              + " never be chosen; name the language at the top, as in locale = \"ru\"");
    }
    return form;
  }

  /** Returns the style in which some parts first show an argument, or null if they do not. */
  private static @Nullable NumberStyle firstStyle(List<MessagePart> parts, int slot) {
    for (MessagePart part : parts) {
      NumberStyle style = null;
      if (part instanceof MessagePart.Count) {
        style = NumberStyle.PLAIN;
      } else if (part instanceof MessagePart.Place place && place.slot() == slot) {
        style = Objects.requireNonNullElse(place.style(), NumberStyle.PLAIN);
      } else if (part instanceof MessagePart.Marked marked) {
        style = firstStyle(marked.parts(), slot);
      }
      if (style != null) {
        return style;
      }
    }
    return null;
  }

  private BigDecimal number() {
    in.skipSpace();
    int at = in.position();
    String number = in.takeWhile(c -> MessageScanner.isDigit(c) || c == '-' || c == '.');
    if (!number.matches("-?[0-9]{1,18}(\\.[0-9]{1,15})?")) {
      throw in.fault(at, "expected a number such as 1 or 0.5");
    }
    in.skipSpace();
    return new BigDecimal(number);
  }

  private boolean atCase() {
    in.skipSpace();
    return !in.atEnd() && in.peek(0) != '}';
  }

  private void addCase(Map<String, List<MessagePart>> cases, String name, int at) {
    if (name.isEmpty() || cases.containsKey(name)) {
      throw in.fault(
          at, name.isEmpty() ? "expected a case's name" : "this case is given twice; remove one");
    }
    cases.put(name, wording());
  }

  private List<MessagePart> wording() {
    int start = in.position();
    in.expect("{", "before the words of a case");
    return partsUntil("}", start);
  }

  private List<MessagePart> requireOther(Map<String, List<MessagePart>> cases, int start) {
    List<MessagePart> other = cases.get(OTHER);
    if (other == null) {
      throw in.fault(start, "add the case other {...}, for when none of these fits");
    }
    return other;
  }
}
