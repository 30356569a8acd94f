package kinora.engine.assets.internal.atlas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import kinora.engine.assets.internal.atlas.SpriteTimeline.Strip;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;

/**
 * Sorts the frames and tags of a sheet into the sprites that they came from. A tag's numbers are
 * positions in the sheet only if that holds one sprite, whole and not split.
 */
final class TimelineSorter {
  private final List<FrameEntry> entries;
  private final List<AsepriteTag> tags;
  private final List<String> written;

  /** The highest frame number of any tag, or -1. */
  private final int lastTagged;

  TimelineSorter(List<FrameEntry> entries, List<AsepriteTag> tags) {
    this.entries = entries;
    this.tags = tags;
    written = entries.stream().map(FrameEntry::name).toList();
    lastTagged = tags.stream().mapToInt(AsepriteTag::to).max().orElse(-1);
  }

  /** Unless a sheet is {@code fromAseprite}, only names in Aseprite's default format are read. */
  List<SpriteTimeline> byNames(boolean fromAseprite) {
    return FrameName.usual(written, tags)
        .map(this::fromUsualNames)
        .orElseGet(() -> fromAseprite ? fromCustomNames() : byPosition());
  }

  /** Returns the sheet as one sprite. */
  List<SpriteTimeline> byPosition() {
    for (AsepriteTag tag : tags) {
      if (tag.to() >= entries.size()) {
        throw pastTheEnd(tag, entries.size());
      }
    }
    List<FrameName> names =
        IntStream.range(0, entries.size()).mapToObj(i -> new FrameName("", "", i)).toList();
    var whole = new SpriteTimeline("", strips(names), names);
    whole.tags.addAll(tags);
    whole.number(0, false);
    return List.of(whole);
  }

  private List<SpriteTimeline> fromUsualNames(List<FrameName> names) {
    List<Strip> strips = strips(names);
    Map<String, List<Strip>> byTitle = new LinkedHashMap<>();
    for (Strip strip : strips) {
      String title = names.get(strip.positions.get(0)).title();
      byTitle.computeIfAbsent(title, key -> new ArrayList<>()).add(strip);
    }
    List<SpriteTimeline> sprites = new ArrayList<>();
    byTitle.forEach((title, layers) -> sprites.add(new SpriteTimeline(title, layers, names)));
    // More lists of tags than titles: what is in brackets is part of each sprite's own title.
    List<SpriteTimeline> all = breaks(false) >= sprites.size() ? oneEach(strips, names) : sprites;
    if (all.stream().anyMatch(sprite -> !sprite.namedTags.isEmpty())) {
      giveNamedTags(all);
      all.forEach(sprite -> sprite.number(0, true));
      return all;
    }
    return all.size() == strips.size() && countsAcrossSprites(names)
        ? byPosition()
        : counted(all, 0);
  }

  private List<SpriteTimeline> fromCustomNames() {
    List<FrameName> named =
        FrameName.custom(written, Set.copyOf(tags.stream().map(AsepriteTag::name).toList()));
    if (named.stream().anyMatch(name -> !name.tag().isEmpty())) {
      Optional<List<SpriteTimeline>> read =
          named.stream().anyMatch(name -> name.counter() >= 0)
              ? fromNamedTags(named, List.of(false, true))
              : fromNamedTags(FrameName.countedInRuns(named, false), List.of(false))
                  .or(() -> fromNamedTags(FrameName.countedInRuns(named, true), List.of(true)));
      if (read.isPresent()) {
        return read.get();
      }
    }
    List<FrameName> names = FrameName.custom(written, Set.of());
    List<Strip> strips = strips(names);
    Optional<List<SpriteTimeline>> split = splitByTags(strips, names);
    if (split.isPresent()) {
      return split.get();
    }
    if (strips.size() == names.size() || countsAcrossSprites(names)) {
      return byPosition();
    }
    int lowest = names.stream().mapToInt(FrameName::counter).filter(n -> n >= 0).min().orElse(0);
    int highest = names.stream().mapToInt(FrameName::counter).max().orElse(0);
    // The format may count from 1, unless that would leave the last tag without its last frame.
    int base = lowest > 0 && highest == lastTagged ? 0 : lowest;
    return counted(spritesOrLayers(strips, names), base);
  }

  /** Reads a sheet that was split by tags which its names leave out: each strip is then a tag. */
  private Optional<List<SpriteTimeline>> splitByTags(List<Strip> strips, List<FrameName> names) {
    if (strips.size() != tags.size() || strips.size() < 2 || breaks(true) > 0) {
      return Optional.empty();
    }
    List<FrameName> named = new ArrayList<>(names);
    for (int i = 0; i < tags.size(); i++) {
      List<Integer> positions = strips.get(i).positions;
      if (positions.size() != tags.get(i).length()
          || !strips.get(i).name.equals(strips.get(0).name)) {
        return Optional.empty();
      }
      for (int k = 0; k < positions.size(); k++) {
        named.set(positions.get(k), new FrameName("", tags.get(i).name(), k));
      }
    }
    return fromNamedTags(named, List.of(true));
  }

  /**
   * Returns nothing if the names only seem to hold tags.
   *
   * @param counting the ways to try: whether counters start again in each tag
   */
  private Optional<List<SpriteTimeline>> fromNamedTags(
      List<FrameName> names, List<Boolean> counting) {
    List<SpriteTimeline> byNames = spritesOrLayers(strips(names), names);
    // Where the names tell the sprites apart, the frames of each tag are in just one of them.
    int namings = byNames.stream().mapToInt(sprite -> sprite.namedTags.size()).sum();
    boolean owned =
        namings <= tags.size()
            && breaks(false) < byNames.size()
            && giveTags(byNames, tags, (tag, sprite) -> sprite.namedTags.contains(tag.name()));
    List<SpriteTimeline> sprites = owned ? byNames : byListsOfTags(names);
    if (sprites.isEmpty()) {
      return Optional.empty();
    }
    int base = names.stream().anyMatch(name -> name.counter() == 0) ? 0 : 1;
    for (boolean withinTag : counting) {
      if (sprites.stream().allMatch(sprite -> sprite.number(base, withinTag))) {
        // Only an export of some tags leaves others with no frames, and the sheet is then short.
        boolean sound =
            lastTagged >= entries.size() || sprites.stream().allMatch(TimelineSorter::showsEachTag);
        return sound ? Optional.of(sprites) : Optional.empty();
      }
    }
    return Optional.empty();
  }

  /**
   * Parts frames whose names tell their tags but not their sprites, by the lists that their tags
   * are in. Returns none unless each tag has a name of its own, and frames of that name.
   */
  private List<SpriteTimeline> byListsOfTags(List<FrameName> names) {
    Map<String, AsepriteTag> byName = new HashMap<>();
    Map<String, String> lists = new HashMap<>();
    for (int i = 0, list = 1; i < tags.size(); i++) {
      list += startsList(tags, i, true) ? 1 : 0;
      byName.put(tags.get(i).name(), tags.get(i));
      lists.put(tags.get(i).name(), " " + list);
    }
    Set<String> named = Set.copyOf(names.stream().map(FrameName::tag).toList());
    if (byName.size() < tags.size() || !named.containsAll(byName.keySet())) {
      return List.of();
    }
    List<FrameName> parted = new ArrayList<>();
    for (FrameName name : names) {
      String strip = name.strip() + lists.getOrDefault(name.tag(), "");
      parted.add(new FrameName(strip, name.tag(), name.counter()));
    }
    List<SpriteTimeline> sprites = oneEach(strips(parted), parted);
    for (SpriteTimeline sprite : sprites) {
      sprite.namedTags.forEach(name -> sprite.tags.add(Objects.requireNonNull(byName.get(name))));
    }
    return sprites;
  }

  private static boolean showsEachTag(SpriteTimeline sprite) {
    return sprite.tags.stream()
        .allMatch(tag -> !sprite.present.subMap(tag.from(), tag.to() + 1).isEmpty());
  }

  /** Gives out the tags of sprites whose frames are named by their numbers alone. */
  private List<SpriteTimeline> counted(List<SpriteTimeline> sprites, int base) {
    sprites.forEach(sprite -> sprite.number(base, false));
    boolean gaps = sprites.stream().anyMatch(SpriteTimeline::hasGaps);
    if (giveTags(sprites, tags, (tag, sprite) -> tag.to() < sprite.length())) {
      return sprites;
    }
    if (!giveTags(sprites, tags, (tag, sprite) -> true)) {
      throw unowned(sprites);
    }
    for (SpriteTimeline sprite : sprites) {
      for (AsepriteTag tag : sprite.tags) {
        // With no sign of Ignore Empty, a range of frames may have shifted every number.
        if (!gaps && tag.to() >= sprite.length()) {
          throw pastTheEnd(tag, sprite.length());
        }
      }
    }
    return sprites;
  }

  /** Gives out the tags of sprites that were split by tag, or of which one tag was exported. */
  private void giveNamedTags(List<SpriteTimeline> sprites) {
    AtlasReader.checkPairs(tags.get(0).written(), tags.size(), "tags", sprites.size(), "sprites");
    List<AsepriteTag> shown =
        tags.stream()
            .filter(tag -> sprites.stream().anyMatch(sprite -> names(tag, sprite)))
            .toList();
    if (!giveTags(sprites, sprites.size() == 1 ? tags : shown, TimelineSorter::names)) {
      throw unowned(sprites);
    }
  }

  private static boolean names(AsepriteTag tag, SpriteTimeline sprite) {
    return sprite.namedTags.contains(sprite.inFrames(tag));
  }

  private interface Fit extends BiPredicate<AsepriteTag, SpriteTimeline> {}

  /** Adds each tag to its sprite, if that can be told. Each try assumes more than the last. */
  private static boolean giveTags(List<SpriteTimeline> sprites, List<AsepriteTag> tags, Fit fit) {
    SpriteTimeline first = sprites.get(0);
    if (sprites.size() == 1
        && (!first.namedTags.isEmpty() || tags.stream().allMatch(tag -> fit.test(tag, first)))) {
      first.tags.addAll(tags);
      return true;
    }
    Fit titled =
        (tag, sprite) -> !sprite.withoutTitle(tag).equals(tag.name()) && fit.test(tag, sprite);
    Fit animated = (tag, sprite) -> sprite.length() != 1 && fit.test(tag, sprite);
    Fit prefixed =
        (tag, sprite) -> tag.name().startsWith(sprite.title + "/") && fit.test(tag, sprite);
    Optional<int[]> owners =
        owners(sprites, tags, false, prefixed)
            .or(() -> owners(sprites, tags, false, titled))
            .or(() -> owners(sprites, tags, false, fit))
            .or(() -> owners(sprites, tags, true, fit))
            .or(() -> owners(sprites, tags, true, animated));
    for (int i = 0; owners.isPresent() && i < tags.size(); i++) {
      sprites.get(owners.get()[i]).tags.add(tags.get(i));
    }
    return owners.isPresent();
  }

  private static Optional<int[]> owners(
      List<SpriteTimeline> sprites, List<AsepriteTag> tags, boolean twinsApart, Fit fit) {
    int[] apart =
        IntStream.range(0, tags.size())
            .map(i -> startsList(tags, i, twinsApart) ? i - 1 : -1)
            .toArray();
    return TagOwners.of(tags, sprites, apart, fit);
  }

  /** Two tags with the same frames can be one sprite's, but seldom are. */
  private static boolean startsList(List<AsepriteTag> tags, int i, boolean twinsApart) {
    return i > 0
        && (!tags.get(i).canFollow(tags.get(i - 1))
            || (twinsApart && tags.get(i).hasFramesOf(tags.get(i - 1))));
  }

  private long breaks(boolean twinsApart) {
    return IntStream.range(0, tags.size()).filter(i -> startsList(tags, i, twinsApart)).count();
  }

  /** Returns whether the tags make sense only as positions, as when a script has joined sheets. */
  private boolean countsAcrossSprites(List<FrameName> names) {
    List<Strip> strips = strips(names);
    int longest = 0;
    for (Strip strip : strips) {
      int last = names.get(strip.positions.get(strip.positions.size() - 1)).counter();
      boolean fromOne =
          last == strip.positions.size() && names.get(strip.positions.get(0)).counter() == 1;
      longest = Math.max(longest, fromOne ? last : Math.max(0, last) + 1);
    }
    return strips.size() > 1
        && lastTagged >= longest
        && lastTagged < entries.size()
        && breaks(false) == 0;
  }

  /** Takes strips for the layers of one sprite if they have one list of tags and keep time. */
  private List<SpriteTimeline> spritesOrLayers(List<Strip> strips, List<FrameName> names) {
    boolean layers = breaks(true) == 0 && strips.stream().map(this::timing).distinct().count() == 1;
    return layers ? List.of(new SpriteTimeline("", strips, names)) : oneEach(strips, names);
  }

  private List<Integer> timing(Strip strip) {
    return strip.positions.stream().map(position -> entries.get(position).millis()).toList();
  }

  private static List<SpriteTimeline> oneEach(List<Strip> strips, List<FrameName> names) {
    return strips.stream()
        .map(strip -> new SpriteTimeline(strip.name, List.of(strip), names))
        .toList();
  }

  /** Groups frames by their strip's name. One that counts from the start again begins another. */
  private static List<Strip> strips(List<FrameName> names) {
    List<Strip> strips = new ArrayList<>();
    Map<String, Strip> latest = new HashMap<>();
    boolean tagged = names.stream().anyMatch(name -> !name.tag().isEmpty());
    for (int i = 0; i < names.size(); i++) {
      FrameName name = names.get(i);
      Strip strip = latest.get(name.strip());
      boolean again = !tagged && i > 0 && name.counter() < names.get(i - 1).counter();
      if (strip == null || again) {
        strip = new Strip(name.strip());
        latest.put(name.strip(), strip);
        strips.add(strip);
      }
      strip.positions.add(i);
    }
    return strips;
  }

  private static BadValue pastTheEnd(AsepriteTag tag, int length) {
    DataValue end = tag.written().get("to");
    return end.fault(
        "the tag \"%s\" ends at frame %s, but the sheet has only frames 0 to %s; export all frames, with Ignore Empty off"
            .formatted(tag.name(), tag.to(), length - 1));
  }

  private BadValue unowned(List<SpriteTimeline> sprites) {
    DataValue first = tags.get(0).written();
    return first.fault(
        "the sheet holds %s sprites, and does not say whose each tag is; export a sheet for each, or add --tagname-format \"{title}/{tag}\""
            .formatted(sprites.size()));
  }
}
