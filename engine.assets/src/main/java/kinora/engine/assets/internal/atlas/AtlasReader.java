package kinora.engine.assets.internal.atlas;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetFile;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.atlas.Clip;
import kinora.engine.assets.atlas.Frame;
import kinora.engine.assets.atlas.Slice;
import kinora.engine.assets.internal.atlas.SpriteSlices.SliceTrack;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.NameIndex;

/** Joins the pages of an atlas, and gives their frames pivots, slices and clips. */
public final class AtlasReader {
  /**
   * All that one reading of an atlas gives.
   *
   * @param all the frames of the files, in order
   * @param numbered those, and then the blank ones of split layers
   */
  public record AtlasContent(
      NameIndex<? extends Frame> frames,
      NameIndex<Clip> clips,
      List<String> clipNames,
      NameIndex<Slice> slices,
      Clip all,
      List<Frame> numbered) {}

  /** Bounds the time to match slices with frames, and tags with sprites. */
  private static final long MOST_PAIRS = 10_000_000;

  private final AssetFile file;
  private final List<AtlasFrame> all = new ArrayList<>();
  private final NameIndex<AtlasFrame> frames = new NameIndex<>();
  private final NameIndex<Slice> slices = new NameIndex<>();
  private final ClipBuilder clips;
  private boolean pivotsDiffer;

  private AtlasReader(AssetFile file, int frameCount) {
    this.file = file;
    clips = new ClipBuilder(file, frameCount);
  }

  public static AtlasContent read(AssetFile file) throws IOException {
    // Every page lists all the others, so only this one's list is followed.
    AtlasPage first = AtlasPage.read(file);
    Map<String, AtlasPage> pages = new LinkedHashMap<>(Map.of(file.path(), first));
    for (DataValue other : first.root().get("meta").get("related_multi_packs").items()) {
      pages.computeIfAbsent(
          file.resolve(other.text()), path -> file.load(other.text(), AtlasPage.DECODER));
    }
    int frameCount = pages.values().stream().mapToInt(page -> page.entries().size()).sum();
    if (frameCount == 0) {
      throw new IOException("the atlas has no frames");
    }
    return new AtlasReader(file, frameCount).join(pages.values());
  }

  private AtlasContent join(Collection<AtlasPage> pages) throws IOException {
    eachPage(pages, this::addFrames);
    eachPage(pages, page -> clips.addAnimations(page.root().get("animations"), frames));
    if (pivotsDiffer) {
      file.warn(
          "its slices have different pivots, so frames are placed by their centres; name one slice \"pivot\"");
    }
    return new AtlasContent(
        frames,
        clips.byName,
        List.copyOf(clips.byName.names()),
        slices,
        clips.repeating(all),
        Stream.<Frame>concat(all.stream(), clips.blanks.stream()).toList());
  }

  private interface Step {
    void run(AtlasPage page) throws IOException;
  }

  /** Runs a step on each page, and blames a fault on that page's file. */
  private static void eachPage(Collection<AtlasPage> pages, Step step) throws IOException {
    for (AtlasPage page : pages) {
      try {
        step.run(page);
      } catch (BadValue e) {
        throw new AssetException(page.path(), String.valueOf(e.getMessage()), e);
      }
    }
  }

  private void addFrames(AtlasPage page) throws IOException {
    DataValue meta = page.root().get("meta");
    List<FrameEntry> entries = page.entries();
    if (entries.isEmpty()) {
      return;
    }
    List<AsepriteTag> tags = meta.get("frameTags").items().stream().map(AsepriteTag::read).toList();
    List<SliceTrack> tracks = meta.get("slices").items().stream().map(SliceTrack::read).toList();
    checkPairs(meta.get("slices"), tracks.size(), "slices", entries.size(), "frames");
    var sorter = new TimelineSorter(entries, tags);
    boolean plain = tags.isEmpty() && tracks.isEmpty();
    List<SpriteTimeline> sprites =
        plain ? sorter.byPosition() : sorter.byNames(isFromAseprite(meta));
    if (!SpriteSlices.share(tracks, sprites, entries)) {
      file.warn(
          "its slices are left out, as it does not say which sprite has each; export a sheet for each sprite");
    }
    AtlasFrame[] made = new AtlasFrame[entries.size()];
    sprites.forEach(sprite -> make(sprite, entries, made));
    for (AtlasFrame frame : made) {
      all.add(frame);
      frames.add(frame.name(), frame);
    }
    clips.addTags(sprites, Arrays.asList(made));
  }

  static void checkPairs(DataValue where, long count, String what, int others, String inWhat) {
    if (count * others > MOST_PAIRS) {
      throw where.fault(
          "%s %s times %s %s are past the limit of ten million"
              .formatted(count, what, others, inWhat));
    }
  }

  private static boolean isFromAseprite(DataValue meta) {
    String app = meta.get("app").text("").toLowerCase(Locale.ROOT);
    return app.contains("aseprite") || app.contains("libresprite");
  }

  private void make(SpriteTimeline sprite, List<FrameEntry> entries, AtlasFrame[] made) {
    sprite.numbers.forEach(
        (position, number) -> {
          FrameEntry entry = entries.get(position);
          List<Point> pivots = sprite.slices.pivots(number, entry.canvas());
          // In a single picture, several slices are parts to be used apart.
          pivotsDiffer |= pivots.size() > 1 && sprite.length() > 1;
          Point marked = pivots.size() == 1 ? pivots.get(0) : entry.canvas().center();
          Point pivot = entry.anchor() != null ? entry.anchor() : marked;
          var frame = new AtlasFrame(entry, all.size() + position, pivot, sprite.slices, number);
          made[position] = frame;
          for (SliceTrack track : sprite.slices.tracks) {
            if (slices.get(track.name()) == null) {
              frame.slice(track.name()).ifPresent(slice -> slices.add(track.name(), slice));
            }
          }
        });
  }
}
