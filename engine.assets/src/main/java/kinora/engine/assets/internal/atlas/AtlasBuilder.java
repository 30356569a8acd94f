package kinora.engine.assets.internal.atlas;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kinora.engine.api.AssetFile;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.atlas.Frame;
import kinora.engine.assets.atlas.Slice;
import kinora.engine.assets.internal.source.NameIndex;

/** Makes an atlas of any format from its frames, slices and clips. */
public final class AtlasBuilder {
  final NameIndex<AtlasFrame> frames = new NameIndex<>();
  final ClipBuilder clips;

  private final AssetFile file;
  private final AtlasEdits edits = new AtlasEdits();
  private final List<AtlasFrame> all = new ArrayList<>();
  private final NameIndex<Slice> slices = new NameIndex<>();
  private boolean pivotsDiffer;

  /** Takes the number of frames that will be added in all, and refuses an atlas with none. */
  public AtlasBuilder(AssetFile file, int frameCount) throws IOException {
    if (frameCount == 0) {
      throw new IOException("the atlas has no frames");
    }
    this.file = file;
    clips = new ClipBuilder(file, edits, frameCount);
  }

  /**
   * Adds frames after those that there are. Of several with one name, the first is found by it.
   *
   * @param tracks their slices, whose keys number these frames from 0
   */
  public void addFrames(List<FrameEntry> entries, List<SliceTrack> tracks) {
    var marked = new SpriteSlices();
    tracks.forEach(marked::add);
    for (int number = 0; number < entries.size(); number++) {
      add(frame(entries.get(number), 0, marked, number, entries.size()));
    }
  }

  /** Lets the frame at a position be found by one more name, unless that is taken. */
  public void addName(String name, int position) {
    frames.add(name, all.get(position));
  }

  /**
   * Adds a clip, unless its name is taken.
   *
   * @param positions of its frames among all that have been added, at least one
   * @param repeats 0 for no end
   */
  public void addClip(String name, List<Integer> positions, PlayOrder order, int repeats)
      throws IOException {
    if (clips.byName.get(name) != null) {
      clips.warnOfTwin(name);
      return;
    }
    List<AtlasFrame> pass = positions.stream().map(all::get).toList();
    clips.byName.add(name, clips.played(name, pass, order, repeats));
  }

  public AtlasContent build() throws IOException {
    if (pivotsDiffer) {
      file.warn(
          "its slices have different pivots, so frames are placed by their centres; name one slice \"pivot\"");
    }
    return new AtlasContent(
        frames,
        clips.byName,
        List.copyOf(clips.byName.names()),
        slices,
        clips.repeating(null, all),
        Stream.<Frame>concat(all.stream(), clips.blanks.stream()).toList(),
        edits);
  }

  /**
   * Makes a frame that is yet to be added, and gives the atlas those of its slices that it lacks.
   *
   * @param ahead how many others will be added before it
   * @param number the frame's own in its sprite, which has {@code length} frames
   */
  AtlasFrame frame(FrameEntry entry, int ahead, SpriteSlices marked, int number, int length) {
    List<Point> pivots = marked.pivots(number, entry.canvas());
    // In a single picture, several slices are parts to be used apart.
    pivotsDiffer |= pivots.size() > 1 && length > 1;
    Point ofSlices = pivots.size() == 1 ? pivots.get(0) : entry.canvas().center();
    Point pivot = entry.anchor() != null ? entry.anchor() : ofSlices;
    var frame = new AtlasFrame(edits, entry, all.size() + ahead, pivot, marked, number);
    for (SliceTrack track : marked.tracks) {
      if (slices.get(track.name()) == null) {
        frame.slice(track.name()).ifPresent(slice -> slices.add(track.name(), slice));
      }
    }
    return frame;
  }

  void add(AtlasFrame frame) {
    all.add(frame);
    frames.add(frame.name(), frame);
  }
}
