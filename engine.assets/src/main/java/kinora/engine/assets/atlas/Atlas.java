package kinora.engine.assets.atlas;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.assets.internal.atlas.AtlasContent;
import kinora.engine.assets.internal.atlas.AtlasReader;
import kinora.engine.core.animation.AnimationSequence;
import kinora.engine.core.animation.FrameAnimation;

/**
 * The named frames and animations of a sprite sheet that Aseprite or TexturePacker saved as JSON.
 *
 * <pre>{@code
 * Atlas hero = assets.load("hero.json", Atlas.DECODER);
 * Node node = hero.clip("run").frameAt(time).node(position);
 * }</pre>
 *
 * <p>In a debug build an edited atlas changes in place, so ask it for clips as you draw.
 */
public final class Atlas {
  /** Reads an atlas, its images and its other pages. */
  public static final AssetDecoder<Atlas> DECODER =
      new AssetDecoder<>() {
        @Override
        public Atlas decode(AssetFile file) throws IOException {
          return new Atlas(file.path(), read(file));
        }

        @Override
        public boolean refresh(Atlas current, Atlas fresh) {
          current.content = fresh.content;
          Stream<Frame> lost = current.numbered.stream().skip(fresh.numbered.size());
          current.numbered = Stream.concat(fresh.numbered.stream(), lost).toList();
          return true;
        }
      };

  private final String path;
  private volatile AtlasContent content;

  /** By the numbers that animations hold. An edit never shortens it, as they may be running. */
  private volatile List<Frame> numbered;

  private Atlas(String path, AtlasContent content) {
    this.path = path;
    this.content = content;
    numbered = content.numbered();
  }

  /** Tells the formats apart by their content. */
  private static AtlasContent read(AssetFile file) throws IOException {
    return AtlasReader.read(file);
  }

  /** Returns the frames of all pages, in the order of the files. */
  public List<Frame> frames() {
    return content.all().frames();
  }

  /**
   * Returns a frame by its name.
   *
   * @throws IllegalArgumentException if there is none, listing those that there are
   */
  public Frame frame(String name) {
    return content.frames().find(name, path, "frame");
  }

  /**
   * Returns the frame that an animation shows now. It comes from a {@link Clip#animation clip} of
   * this atlas, or else its numbers are positions in {@link #frames}.
   *
   * @throws IllegalArgumentException if the atlas has no frame of that number
   */
  public Frame frame(FrameAnimation animation) {
    return numbered(animation.frame());
  }

  /** As {@link #frame(FrameAnimation)}, for a sequence of this atlas's clips. */
  public Frame frame(AnimationSequence<?> sequence) {
    return numbered(sequence.frame());
  }

  private Frame numbered(int number) {
    if (number < 0 || number >= numbered.size()) {
      throw new IllegalArgumentException(
          "%s has %s frames, and no frame %s; ask the atlas that the animation's clips came from"
              .formatted(path, frames().size(), number));
    }
    return numbered.get(number);
  }

  /** Returns the names of Aseprite's tags or TexturePacker's animations. */
  public List<String> clipNames() {
    return content.clipNames();
  }

  /**
   * Returns an animation by its name. It repeats unless its tag gives a count. A frame with no
   * duration in the file shows for 0.1 s.
   *
   * <p>Where several sprites or split layers of a sheet have a tag, its name gives the first one's
   * clip, and a name such as {@code "bat/fly"} or {@code "hero (hat)/run"} gives each.
   *
   * @throws IllegalArgumentException if there is none, listing those that there are
   */
  public Clip clip(String name) {
    return content.clips().find(name, path, "clip");
  }

  /**
   * Returns a slice of Aseprite in the first frame that has it, such as a panel in a sheet of them.
   *
   * @throws IllegalArgumentException if there is none, listing those that there are
   */
  public Slice slice(String name) {
    return content.slices().find(name, path, "slice");
  }

  /** Returns all the frames as one repeating animation, for a sheet without tags. */
  public Clip clip() {
    return content.all();
  }
}
