package kinora.engine.assets.internal.atlas;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetFile;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;

/** Joins the JSON pages of an atlas, and gives their frames slices and clips. */
public final class AtlasReader {
  /** Bounds the time to match slices with frames, and tags with sprites. */
  private static final long MOST_PAIRS = 10_000_000;

  private final AssetFile file;
  private final AtlasBuilder atlas;

  private AtlasReader(AssetFile file, int frameCount) throws IOException {
    this.file = file;
    atlas = new AtlasBuilder(file, frameCount);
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
    return new AtlasReader(file, frameCount).join(pages.values());
  }

  private AtlasContent join(Collection<AtlasPage> pages) throws IOException {
    eachPage(pages, this::addFrames);
    eachPage(pages, page -> atlas.clips.addAnimations(page.root().get("animations"), atlas.frames));
    return atlas.build();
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
    Arrays.stream(made).forEach(atlas::add);
    atlas.clips.addTags(sprites, Arrays.asList(made));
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
        (position, number) ->
            made[position] =
                atlas.frame(
                    entries.get(position), position, sprite.slices, number, sprite.length()));
  }
}
