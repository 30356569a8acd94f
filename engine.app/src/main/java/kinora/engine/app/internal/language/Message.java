package kinora.engine.app.internal.language;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An entry of a strings file, parsed.
 *
 * @param slots the arguments that it uses
 * @param verbatim whether arguments are put in just as Java writes them, as in version 1
 */
record Message(List<MessagePart> parts, List<Message.ArgumentSlot> slots, boolean verbatim) {
  private static final Pattern PLACE = Pattern.compile("\\{(\\d{1,2})}");

  /**
   * What a message calls an argument.
   *
   * @param position its place among the arguments, or -1 if it is found by name
   */
  record ArgumentSlot(String name, int position) {}

  /** Reads an entry of version 1, in which only {@code {0}} to {@code {99}} mean anything. */
  static Message ofVersion1(String text) {
    List<MessagePart> parts = new ArrayList<>();
    List<ArgumentSlot> slots = new ArrayList<>();
    int end = 0;
    for (Matcher place = PLACE.matcher(text); place.find(); end = place.end()) {
      parts.add(new MessagePart.Characters(text.substring(end, place.start())));
      parts.add(new MessagePart.Place(slots.size(), null));
      slots.add(new ArgumentSlot(place.group(1), Integer.parseInt(place.group(1))));
    }
    parts.add(new MessagePart.Characters(text.substring(end)));
    return new Message(parts, slots, true);
  }
}
