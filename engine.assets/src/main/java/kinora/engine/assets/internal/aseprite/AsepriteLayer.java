package kinora.engine.assets.internal.aseprite;

import java.io.IOException;
import java.util.List;
import kinora.engine.assets.internal.source.SizeLimits;
import org.jspecify.annotations.Nullable;

/** A layer or group of a sprite. */
final class AsepriteLayer {
  private static final int GROUP = 1;
  private static final int TILE_MAP = 2;

  /** Its place among all layers and groups, from the bottom. A group comes before its layers. */
  final int index;

  /** Its place in its own group. */
  final int indexInGroup;

  final @Nullable AsepriteLayer group;
  final String name;
  final AsepriteBlend blend;
  final int opacity;

  /** The tileset's id, or -1. */
  final long tileset;

  /** Whether a later Aseprite has given it a kind or a blend mode that is not known here. */
  final boolean isNovel;

  private final int flags;
  private final int kind;
  private final int level;

  /** Reads the layer that follows some others. */
  AsepriteLayer(AsepriteBytes in, AsepriteHeader header, List<AsepriteLayer> earlier)
      throws IOException {
    flags = in.u16();
    kind = in.u16();
    level = in.u16();
    in.skip(4);
    int mode = in.u16();
    int alpha = in.u8();
    in.skip(3);
    name = in.text();
    tileset = kind == TILE_MAP ? in.u32() : -1;
    boolean plain = isBackground() || (isGroup() && !header.composesGroups());
    boolean known = mode < AsepriteBlend.ALL.size();
    blend = plain || !known ? AsepriteBlend.NORMAL : AsepriteBlend.ALL.get(mode);
    opacity = plain || !header.layersHaveOpacity() ? 255 : alpha;
    isNovel = kind > TILE_MAP || (!plain && !known);

    index = earlier.size();
    if (level >= SizeLimits.NESTING) {
      throw new IOException("its groups nest past the limit of " + SizeLimits.NESTING);
    }
    AsepriteLayer before = index == 0 ? null : earlier.get(index - 1);
    while (before != null && before.level > level) {
      before = before.group;
    }
    if (before != null && before.level == level) {
      group = before.group;
      indexInGroup = before.indexInGroup + 1;
    } else if (before == null ? level == 0 : before.level == level - 1) {
      group = before;
      indexInGroup = 0;
    } else {
      throw AsepriteBytes.damaged("the layer \"" + name + "\" is in a group that is missing");
    }
  }

  boolean isVisible() {
    return (flags & 1) != 0;
  }

  boolean isBackground() {
    return (flags & 8) != 0;
  }

  /** Returns whether it is only there to be traced over. */
  boolean isReference() {
    return (flags & 64) != 0;
  }

  boolean isGroup() {
    return kind == GROUP;
  }

  boolean hasPixels() {
    return kind == 0 || kind == TILE_MAP;
  }
}
