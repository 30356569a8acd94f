package kinora.engine.assets.internal.atlas;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** One sprite of a sheet: its tags, and the number that each of its frames has in Aseprite. */
final class SpriteTimeline {
  /** The frames of the whole sprite or of one layer, as their positions in the sheet. */
  static final class Strip {
    final String name;
    final List<Integer> positions = new ArrayList<>();
    private final Map<Integer, Integer> byNumber = new HashMap<>();

    /** Where tags overlap, Split Tags writes a frame once for each. */
    private final Map<String, Map<Integer, Integer>> byTag = new HashMap<>();

    Strip(String name) {
      this.name = name;
    }

    /** Returns the position of a tag's frame, or -1 if it was left out. */
    int position(String tag, int number) {
      int untagged = byNumber.getOrDefault(number, -1);
      return byTag.getOrDefault(tag, Map.of()).getOrDefault(number, untagged);
    }
  }

  final String title;
  final List<Strip> strips;
  final List<AsepriteTag> tags = new ArrayList<>();
  final SpriteSlices slices = new SpriteSlices();

  /** The tags that the names of its frames hold. */
  final Set<String> namedTags = new LinkedHashSet<>();

  /** For each number that any layer has, the position of such a frame. */
  final NavigableMap<Integer, Integer> present = new TreeMap<>();

  /** Each frame's number, by its position. */
  final Map<Integer, Integer> numbers = new LinkedHashMap<>();

  private final List<FrameName> names;

  /** Takes the names of all the sheet's frames. */
  SpriteTimeline(String title, Collection<Strip> strips, List<FrameName> names) {
    this.title = title;
    this.strips = List.copyOf(strips);
    this.names = names;
    for (Strip strip : strips) {
      strip.positions.forEach(position -> namedTags.add(names.get(position).tag()));
    }
    namedTags.remove("");
  }

  /** Returns a tag's name as frames hold it, without the title that its format may have added. */
  String inFrames(AsepriteTag tag) {
    return namedTags.contains(tag.name()) ? tag.name() : withoutTitle(tag);
  }

  /** Returns a tag's name without this sprite's title before or after it. */
  String withoutTitle(AsepriteTag tag) {
    String name = tag.name();
    String rest = name;
    if (name.startsWith(title)) {
      rest = name.substring(title.length());
    } else if (name.endsWith(title)) {
      rest = name.substring(0, name.length() - title.length());
    }
    String bare = FrameName.trimmed(rest);
    return bare.isEmpty() || bare.equals(rest) ? name : bare;
  }

  /**
   * Numbers the frames, and returns whether each lies in the tag that its name holds.
   *
   * @param base the counter of a first frame
   * @param withinTag whether counters start again in each tag
   */
  boolean number(int base, boolean withinTag) {
    Map<String, AsepriteTag> byName = new HashMap<>();
    tags.forEach(tag -> byName.putIfAbsent(inFrames(tag), tag));
    present.clear();
    boolean fits = true;
    for (Strip strip : strips) {
      strip.byNumber.clear();
      strip.byTag.clear();
      for (int position : strip.positions) {
        FrameName name = names.get(position);
        AsepriteTag tag = byName.get(name.tag());
        int number = Math.max(0, name.counter() - base);
        if (tag != null) {
          number += withinTag ? tag.from() : 0;
          fits &= tag.holds(number);
          var inTag = strip.byTag.computeIfAbsent(name.tag(), key -> new HashMap<>());
          inTag.putIfAbsent(number, position);
        }
        numbers.put(position, number);
        if (tag != null || name.tag().isEmpty()) {
          strip.byNumber.putIfAbsent(number, position);
          present.putIfAbsent(number, position);
        }
      }
    }
    return fits;
  }

  /** Returns how many frames the sprite is known to have, once they are numbered. */
  int length() {
    return present.isEmpty() ? 0 : present.lastKey() + 1;
  }

  /** Returns whether frames were left out, once they are numbered. */
  boolean hasGaps() {
    return strips.stream().anyMatch(strip -> strip.byNumber.size() < length());
  }
}
