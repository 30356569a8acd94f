package kinora.engine.assets.internal.aseprite;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.api.AssetFile;
import kinora.engine.assets.internal.aseprite.AsepriteFile.StoredTag;
import kinora.engine.assets.internal.aseprite.FramePictures.TrimmedFrame;
import kinora.engine.assets.internal.atlas.AtlasBuilder;
import kinora.engine.assets.internal.atlas.AtlasContent;
import kinora.engine.assets.internal.atlas.FrameEntry;
import kinora.engine.assets.internal.atlas.PixelRect;

/** Makes of an Aseprite file the atlas that its export as a sheet would give. */
public final class AsepriteAtlas {
  private static final long MOST_PAIRS = 1_000_000;

  private final AssetFile file;
  private final AsepriteFile sprite;
  private final int length;

  private AsepriteAtlas(AssetFile file) throws IOException {
    this.file = file;
    sprite = new AsepriteFile(file);
    length = sprite.frames.size();
  }

  /** Reads the layers and groups that have some names, or with none, those that are visible. */
  public static AtlasContent read(AssetFile file, List<String> layers) throws IOException {
    return new AsepriteAtlas(file).build(layers);
  }

  private AtlasContent build(List<String> layers) throws IOException {
    if ((long) length * (sprite.slices.size() + sprite.tags.size()) > MOST_PAIRS) {
      throw new IOException(
          "%s frames times %s slices and tags are past the limit of one million; split the sprite"
              .formatted(length, sprite.slices.size() + sprite.tags.size()));
    }
    var atlas = new AtlasBuilder(file, length);
    atlas.addFrames(entries(new FramePictures(file, sprite, layers).paintAll()), sprite.slices);
    // Saving a second frame, or deleting it, must not take the first one's name from a game.
    atlas.addName(name(""), 0);
    atlas.addName(name(" 0"), 0);
    for (StoredTag tag : sprite.tags) {
      List<Integer> frames =
          IntStream.range(tag.from(), Math.min(tag.to() + 1, length)).boxed().toList();
      if (frames.isEmpty()) {
        file.warn("the tag \"" + tag.name() + "\" has no frames, and is left out");
      } else {
        atlas.addClip(tag.name(), frames, tag.order(), tag.repeats());
      }
    }
    return atlas.build();
  }

  private List<FrameEntry> entries(List<TrimmedFrame> pictures) {
    PixelRect canvas = sprite.header.stretched(sprite.header.canvas());
    List<FrameEntry> entries = new ArrayList<>();
    for (int number = 0; number < length; number++) {
      TrimmedFrame picture = pictures.get(number);
      String name = name(length == 1 ? "" : " " + number);
      int millis = sprite.frames.get(number).millis();
      entries.add(
          new FrameEntry(name, picture.image(), picture.place(), canvas, 1, millis, null, null));
    }
    return entries;
  }

  /** Returns the file's name with something before its extension. */
  private String name(String inserted) {
    String name = file.path().substring(file.path().lastIndexOf('/') + 1);
    int dot = name.lastIndexOf('.');
    return dot < 0 ? name + inserted : name.substring(0, dot) + inserted + name.substring(dot);
  }
}
