package kinora.engine.assets.internal.atlas;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinora.engine.api.AssetFile;
import kinora.engine.assets.atlas.Clip;
import kinora.engine.assets.internal.atlas.SpriteTimeline.Strip;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.core.internal.animation.FlipBook;
import org.jspecify.annotations.Nullable;

/** Makes the clips of an atlas from its tags and animations, within one budget of memory. */
final class ClipBuilder {
  private static final int STEP_BYTES = 16;
  private static final int CLIP_BYTES = 256;

  final NameIndex<Clip> byName = new NameIndex<>();

  /** The frames that fill the gaps of split layers. They are numbered after those of the files. */
  final List<AtlasFrame> blanks = new ArrayList<>();

  private final AssetFile file;
  private final AtlasEdits edits;
  private final int frameCount;
  private long bytes;

  ClipBuilder(AssetFile file, AtlasEdits edits, int frameCount) {
    this.edits = edits;
    this.frameCount = frameCount;
    this.file = file;
  }

  /** Adds the lists of frame names that TexturePacker writes. */
  void addAnimations(DataValue animations, NameIndex<AtlasFrame> frames) throws IOException {
    for (var animation : animations.fields().entrySet()) {
      List<AtlasFrame> order = new ArrayList<>();
      for (DataValue name : animation.getValue().items()) {
        AtlasFrame frame = frames.get(name.text());
        if (frame == null) {
          throw name.expected("the name of a frame");
        }
        order.add(frame);
      }
      if (order.isEmpty()) {
        throw animation.getValue().fault("the animation has no frames");
      }
      byName.add(animation.getKey(), repeating(animation.getKey(), order));
    }
  }

  /**
   * Adds a clip for each tag, sprite and layer. The first of a name gets that name, and those that
   * share one are also named after their strips.
   */
  void addTags(List<SpriteTimeline> sprites, List<AtlasFrame> frames) throws IOException {
    Map<String, Integer> uses = new HashMap<>();
    for (SpriteTimeline sprite : sprites) {
      sprite.tags.forEach(tag -> uses.merge(tag.name(), sprite.strips.size(), Integer::sum));
    }
    boolean several = sprites.size() > 1 || sprites.get(0).strips.size() > 1;
    for (SpriteTimeline sprite : sprites) {
      Set<String> seen = new HashSet<>();
      for (AsepriteTag tag : sprite.tags) {
        if (!seen.add(tag.name())) {
          warnOfTwin(tag.name());
        } else if (isShown(sprite, tag)) {
          addTag(sprite, tag, frames, several && uses.getOrDefault(tag.name(), 0) > 1);
        }
      }
    }
  }

  void warnOfTwin(String name) {
    file.warn("two tags are named \"" + name + "\"; the first is used");
  }

  private boolean isShown(SpriteTimeline sprite, AsepriteTag tag) throws IOException {
    int count = sprite.present.subMap(tag.from(), tag.to() + 1).size();
    charge(count);
    if (count == tag.length()) {
      return true;
    }
    if (!sprite.namedTags.isEmpty() && !sprite.namedTags.contains(sprite.inFrames(tag))) {
      // Other tags were exported, and not this one.
      return false;
    }
    file.warn(
        "the sheet has %s of the %s frames of the tag \"%s\", and not the times of the others; export with Ignore Empty off to keep them"
            .formatted(count, tag.length(), tag.name()));
    return count > 0;
  }

  private void addTag(
      SpriteTimeline sprite, AsepriteTag tag, List<AtlasFrame> frames, boolean shared)
      throws IOException {
    String name = sprite.inFrames(tag);
    Map<Integer, Integer> present = sprite.present.subMap(tag.from(), tag.to() + 1);
    for (Strip strip : sprite.strips) {
      List<AtlasFrame> pass = new ArrayList<>();
      for (var other : present.entrySet()) {
        int position = strip.position(name, other.getKey());
        // A layer's empty frame takes its time from another layer, so that the two keep step.
        if (position < 0) {
          charge(CLIP_BYTES);
          String blankName = strip.name + " " + other.getKey();
          AtlasFrame blank =
              frames.get(other.getValue()).blank(blankName, frameCount + blanks.size());
          blanks.add(blank);
          pass.add(blank);
        } else {
          pass.add(frames.get(position));
        }
      }
      String own = shared ? strip.name + "/" + sprite.withoutTitle(tag) : tag.name();
      Clip clip = played(own, pass, tag.order(), tag.repeats());
      byName.add(tag.name(), clip);
      byName.add(own, clip);
    }
  }

  Clip played(String name, List<AtlasFrame> frames, PlayOrder way, int repeats) throws IOException {
    List<AtlasFrame> pass = new ArrayList<>(frames);
    if (way.startsAtEnd()) {
      Collections.reverse(pass);
    }
    if (!way.turns() || pass.size() == 1) {
      charge(CLIP_BYTES + (long) STEP_BYTES * pass.size());
      return clip(name, pass, repeats);
    }
    // Aseprite counts each one-way pass as a repeat, and shows an end frame once at each turn.
    int turn = pass.size() - 1;
    long length = repeats == 0 ? 2L * turn : (long) repeats * turn + 1;
    charge(CLIP_BYTES + STEP_BYTES * length);
    List<AtlasFrame> order = new ArrayList<>();
    for (int i = 0; i < length; i++) {
      order.add(pass.get(turn - Math.abs(i % (2 * turn) - turn)));
    }
    return clip(name, order, Math.min(repeats, 1));
  }

  Clip repeating(@Nullable String name, List<AtlasFrame> order) throws IOException {
    charge(CLIP_BYTES + (long) STEP_BYTES * order.size());
    return clip(name, order, FlipBook.ENDLESS);
  }

  private Clip clip(@Nullable String name, List<AtlasFrame> order, int repeats) {
    long[] nanos = order.stream().mapToLong(frame -> frame.entry.millis() * 1_000_000L).toArray();
    return new AtlasClip(edits, name, List.copyOf(order), FlipBook.of(nanos, repeats), false);
  }

  private void charge(long more) throws IOException {
    bytes += more;
    SizeLimits.checkTotal("writing out the animations", bytes, 3);
  }
}
