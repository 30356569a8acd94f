package kinora.engine.assets.atlas;

import java.util.Optional;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.atlas.AtlasFrame;

/** One picture of an atlas, as the artist drew it: upright, and with its trimmed margin counted. */
public sealed interface Frame permits AtlasFrame {
  /** Returns the frame's name in the atlas. */
  String name();

  /** Returns the width before trimming, in model units. */
  double width();

  /** Returns the height before trimming, in model units. */
  double height();

  /** Returns the frame before trimming, in model units from its pivot, with y up. */
  Rect bounds();

  /**
   * Returns the frame's pixels, with a pivot that keeps them in place whatever was trimmed. It is
   * TexturePacker's pivot or anchor, or the pivot of Aseprite's slice, or else the centre of the
   * untrimmed frame. Of several slices with pivots, one named "pivot" counts, or else one that
   * covers the frame. A frame that is a nine-patch keeps its borders when it is stretched.
   */
  Sprite sprite();

  /** Returns the frame with its pivot at a point. */
  default Node node(Point position) {
    return Node.image(sprite(), position);
  }

  /** Returns a slice of Aseprite as it lies in this frame, if the frame has it. */
  Optional<Slice> slice(String name);
}
