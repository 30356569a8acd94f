package kinora.engine.assets.internal.atlas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.source.NameIndex;
import org.jspecify.annotations.Nullable;

/** The slices of one sprite, and what they say about its frames. */
final class SpriteSlices {
  final List<SliceTrack> tracks = new ArrayList<>();
  private final NameIndex<SliceTrack> byName = new NameIndex<>();

  /** Adds each slice to its sprite, if the sheet tells whose they are. */
  static boolean share(
      List<SliceTrack> tracks, List<SpriteTimeline> sprites, List<FrameEntry> entries) {
    Map<String, Integer> latest = new HashMap<>();
    int[] apart = new int[tracks.size()];
    for (int i = 0; i < apart.length; i++) {
      apart[i] = Objects.requireNonNullElse(latest.put(tracks.get(i).name(), i), -1);
    }
    Optional<int[]> owners =
        sprites.size() == 1
            ? Optional.of(new int[apart.length])
            : TagOwners.of(tracks, sprites, apart, (track, sprite) -> fits(track, sprite, entries));
    for (int i = 0; owners.isPresent() && i < tracks.size(); i++) {
      sprites.get(owners.get()[i]).slices.add(tracks.get(i));
    }
    return owners.isPresent();
  }

  private static boolean fits(SliceTrack track, SpriteTimeline sprite, List<FrameEntry> entries) {
    SliceTrack.Key first = track.at(0);
    PixelRect canvas = entries.get(sprite.strips.get(0).positions.get(0)).canvas();
    return first == null || !first.bounds().within(canvas).isEmpty();
  }

  void add(SliceTrack track) {
    tracks.add(track);
    byName.add(track.name(), track);
  }

  SliceTrack.@Nullable Key find(String name, int number) {
    SliceTrack track = byName.get(name);
    return track == null ? null : track.at(number);
  }

  /**
   * Returns the points that may be a frame's pivot: that of the slice named "pivot", or else those
   * of the slices that cover the canvas, or else those of all slices.
   */
  List<Point> pivots(int number, PixelRect canvas) {
    List<Point> covering = new ArrayList<>();
    List<Point> all = new ArrayList<>();
    for (SliceTrack track : tracks) {
      SliceTrack.Key key = track.at(number);
      if (key != null && key.pivot() != null) {
        if (track.name().equalsIgnoreCase("pivot")) {
          return List.of(key.pivot());
        }
        (key.bounds().equals(canvas) ? covering : all).add(key.pivot());
      }
    }
    return (covering.isEmpty() ? all : covering).stream().distinct().toList();
  }

  /** Returns the middle of a nine-patch that is the whole frame, if there is one. */
  @Nullable PixelRect middle(int number, PixelRect canvas) {
    for (SliceTrack track : tracks) {
      SliceTrack.Key key = track.at(number);
      if (key != null && key.middle() != null && key.bounds().equals(canvas)) {
        return key.middle();
      }
    }
    return null;
  }
}
