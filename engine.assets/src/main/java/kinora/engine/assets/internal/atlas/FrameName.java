package kinora.engine.assets.internal.atlas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What Aseprite's name for a frame says. Nothing else in the file tells which sprite and layer a
 * frame is from, or which frames were left out.
 *
 * @param strip the title and the layer: what the frames of one sequence share
 * @param tag the tag that the name holds, or ""
 * @param counter the number that the name holds, or -1
 */
record FrameName(String strip, String tag, int counter) {
  /** Longer names are not searched, which bounds the work. */
  private static final int LONGEST = 256;

  /** What a format puts between the parts of a name. */
  private static final String MARKS = " _-./#:|";

  private static final Pattern USUAL =
      Pattern.compile("(.+?)(?: #(.+?))?(?: (0|[1-9][0-9]{0,5}))?\\.(?i:aseprite|ase)");
  private static final Pattern EXTENSION = Pattern.compile("\\.[A-Za-z]*$");
  private static final Pattern DIGITS = Pattern.compile("(?<![0-9])[0-9]{1,6}(?![0-9])");

  /** Reads names if all are in the default format, {@code title (layer) #tag 0.aseprite}. */
  static Optional<List<FrameName>> usual(List<String> names, List<AsepriteTag> tags) {
    Set<String> stills = new HashSet<>();
    Map<String, Integer> lengths = new HashMap<>();
    for (AsepriteTag tag : tags) {
      List<String> forms = withoutTitles(tag.name());
      forms.forEach(form -> lengths.merge(form, tag.length(), Math::max));
      stills.addAll(tag.length() == 1 ? forms : List.of());
    }
    Set<String> seen = new HashSet<>();
    List<FrameName> read = new ArrayList<>();
    for (String name : names) {
      Matcher parts = USUAL.matcher(name);
      if (name.length() > LONGEST || !parts.matches()) {
        return Optional.empty();
      }
      String strip = parts.group(1);
      String tag = parts.group(2) == null ? "" : parts.group(2);
      int counter = parts.group(3) == null ? -1 : Integer.parseInt(parts.group(3));
      // A tag of one frame gets no number, though its own name may end in one.
      if (stills.contains(tag + " " + counter)
          && (seen.contains(name) || counter >= lengths.getOrDefault(tag, 0))) {
        read.add(new FrameName(strip, tag + " " + counter, -1));
      } else if (tag.isEmpty() || lengths.containsKey(tag)) {
        read.add(new FrameName(strip, tag, counter));
      } else {
        read.add(new FrameName(strip + " #" + tag, "", counter));
      }
      seen.add(name);
    }
    // A format that only looks like the default, such as hero_0.aseprite, hides its numbers.
    boolean numbered = read.stream().anyMatch(name -> name.counter >= 0 || !name.tag.isEmpty());
    return numbered || strips(custom(names, Set.of())) == names.size()
        ? Optional.of(read)
        : Optional.empty();
  }

  /** Returns what Aseprite may call a tag, since its format can add a title at either end. */
  private static List<String> withoutTitles(String name) {
    List<String> forms = new ArrayList<>(List.of(name));
    for (int i = 0; i < name.length() && name.length() <= LONGEST; i++) {
      if (MARKS.indexOf(name.charAt(i)) >= 0) {
        forms.addAll(List.of(name.substring(0, i), name.substring(i + 1)));
      }
    }
    return forms;
  }

  /** Reads names in any format, taking as the counter the number that best strings them up. */
  static List<FrameName> custom(List<String> names, Set<String> tags) {
    List<FrameName> tagged = names.stream().map(name -> withTag(name, tags)).toList();
    // The last number, the one before it, and the first.
    return Stream.of(1, 2, LONGEST)
        .map(fromEnd -> tagged.stream().map(name -> name.withCounter(fromEnd)).toList())
        .min(Comparator.comparingInt(FrameName::strips))
        .orElseThrow();
  }

  /** Gives names that hold no number their places in their runs of one strip, or of one tag. */
  static List<FrameName> countedInRuns(List<FrameName> names, boolean withinTag) {
    List<FrameName> counted = new ArrayList<>();
    for (int i = 0, run = 0; i < names.size(); i++) {
      FrameName name = names.get(i);
      FrameName last = i == 0 ? null : names.get(i - 1);
      boolean goesOn =
          last != null && (withinTag ? name.equals(last) : name.strip.equals(last.strip));
      run = goesOn ? run + 1 : 0;
      counted.add(new FrameName(name.strip, name.tag, run));
    }
    return counted;
  }

  /** Takes out the extension, and the longest tag that stands as a word. */
  private static FrameName withTag(String name, Set<String> tags) {
    if (name.length() > LONGEST) {
      return new FrameName("", "", -1);
    }
    String stem = EXTENSION.matcher(name).replaceFirst("");
    int start = 0;
    int end = 0;
    for (int from = 0; from < stem.length() && !tags.isEmpty(); from++) {
      for (int to = stem.length(); isEdge(stem, from) && to - from > end - start; to--) {
        if (isEdge(stem, to) && tags.contains(stem.substring(from, to))) {
          start = from;
          end = to;
        }
      }
    }
    return new FrameName(
        stem.substring(0, start) + stem.substring(end), stem.substring(start, end), -1);
  }

  private static boolean isEdge(String text, int at) {
    return at == 0
        || at == text.length()
        || !Character.isLetter(text.charAt(at - 1))
        || !Character.isLetter(text.charAt(at));
  }

  private FrameName withCounter(int fromEnd) {
    List<MatchResult> numbers = DIGITS.matcher(strip).results().toList();
    if (numbers.isEmpty()) {
      return new FrameName(trimmed(strip), tag, -1);
    }
    MatchResult number = numbers.get(Math.max(0, numbers.size() - fromEnd));
    String rest = strip.substring(0, number.start()) + strip.substring(number.end());
    return new FrameName(trimmed(rest), tag, Integer.parseInt(number.group()));
  }

  /** Returns a part of a name without the marks that parted it from the rest. */
  static String trimmed(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && MARKS.indexOf(text.charAt(start)) >= 0) {
      start++;
    }
    while (end > start && MARKS.indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return text.substring(start, end);
  }

  private static int strips(List<FrameName> names) {
    int count = 0;
    for (int i = 0; i < names.size(); i++) {
      count += i > 0 && names.get(i).follows(names.get(i - 1)) ? 0 : 1;
    }
    return count;
  }

  /** Returns whether this can be a later frame of the same sequence as another. */
  boolean follows(FrameName other) {
    return strip.equals(other.strip) && tag.equals(other.tag) && counter > other.counter;
  }

  /** Returns the sprite's title, if the strip is in the default format. */
  String title() {
    int layer = strip.indexOf(" (");
    return layer > 0 && strip.endsWith(")") ? strip.substring(0, layer) : strip;
  }
}
