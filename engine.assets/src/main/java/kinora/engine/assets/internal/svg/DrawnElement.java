package kinora.engine.assets.internal.svg;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import kinora.engine.api.internal.node.BaseNode;
import kinora.engine.api.internal.node.EffectNode;
import kinora.engine.api.internal.node.TagNode;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.figure.Figures;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * An element's picture with its extent.
 *
 * @param box around its figures, or null if it has none
 * @param reach around all that it draws, or null if that is nothing
 * @param layers the most clips, fades and effects that lie inside one another
 * @param hue the {@code 0xRRGGBB} of all that it draws, at whatever opacity, or else {@link #MIXED}
 *     or {@link #BLANK}. A picture of one hue takes fewer passes to mask and filter.
 */
record DrawnElement(Node node, @Nullable Rect box, @Nullable Rect reach, int layers, int hue) {
  static final int MIXED = -1;
  static final int BLANK = -2;
  static final DrawnElement NOTHING = new DrawnElement(Node.empty(), null, null, 0, BLANK);

  /** The work of drawing through one effect, which is that of ten elements. */
  static final long EFFECT = 10 * SvgDocument.ELEMENT;

  DrawnElement(Node node, @Nullable Rect box, @Nullable Rect reach, int layers) {
    this(node, box, reach, layers, MIXED);
  }

  static DrawnElement filled(Rect area, Color color) {
    return new DrawnElement(Node.fill(area, color), null, area, 0, color.argb() & 0xFFFFFF);
  }

  static DrawnElement group(List<DrawnElement> parts) {
    return parts.size() == 1
        ? parts.get(0)
        : new DrawnElement(
            Node.group(parts.stream().map(DrawnElement::node).toList()),
            around(parts.stream().map(DrawnElement::box)),
            around(parts.stream().map(DrawnElement::reach)),
            parts.stream().mapToInt(DrawnElement::layers).max().orElse(0),
            parts.stream().mapToInt(DrawnElement::hue).reduce(BLANK, DrawnElement::sharedHue));
  }

  static int sharedHue(int first, int second) {
    return first == BLANK || first == second ? second : second == BLANK ? first : MIXED;
  }

  private static @Nullable Rect around(Stream<@Nullable Rect> boxes) {
    return boxes.filter(Objects::nonNull).reduce(Figures::union).orElse(null);
  }

  DrawnElement withBox(@Nullable Rect other) {
    return new DrawnElement(node, other, reach, layers, hue);
  }

  DrawnElement withReach(@Nullable Rect other) {
    return new DrawnElement(node, box, other, layers, hue);
  }

  DrawnElement withHue(int other) {
    return new DrawnElement(node, box, reach, layers, other);
  }

  /** Returns this element, to be hit where another node is. */
  DrawnElement hitAs(Node other) {
    return new DrawnElement(TagNode.hitAs(node, other), box, reach, layers, hue);
  }

  /** Returns this element with a node that lies one layer deeper. */
  DrawnElement wrapped(Node outer) {
    return new DrawnElement(outer, box, reach, layers + 1, hue);
  }

  DrawnElement transformed(Matrix3x2d matrix) {
    if ((box == null && reach == null) || matrix.equals(new Matrix3x2d())) {
      return this;
    }
    return new DrawnElement(
        node.transformed(matrix),
        box == null ? null : Figures.box(box, matrix),
        reach == null ? null : Figures.box(reach, matrix),
        layers,
        hue);
  }

  DrawnElement faded(double opacity) {
    return opacity == 1 ? this : wrapped(node.faded(opacity));
  }

  DrawnElement blended(Blend blend) {
    return blend == Blend.NORMAL ? this : wrapped(node.blended(blend)).withHue(MIXED);
  }

  /** Keeps the blend modes inside this element from what lies below it. */
  DrawnElement isolated() {
    return ((BaseNode) node).blends() ? wrapped(node.blended(Blend.NORMAL)) : this;
  }

  DrawnElement withEffect(Effect effect) {
    return reach == null ? this : wrapped(EffectNode.rationed(node, effect));
  }

  /** Keeps as much as another element is opaque. */
  DrawnElement masked(DrawnElement mask) {
    Rect shared = reach == null || mask.reach == null ? null : SvgRegions.shared(reach, mask.reach);
    if (shared == null) {
      return NOTHING.withBox(box);
    }
    Figure figure = Silhouettes.figure(mask.node);
    if (figure != null) {
      return isolated().clipped(figure).withReach(shared);
    }
    Node kept = EffectNode.rationed(node, Effect.mask(mask.node));
    return new DrawnElement(kept, box, shared, Math.max(layers, mask.layers) + 1, hue);
  }

  /** Leaves out a rectangle that cuts nothing off, since a turned clip is slow to draw. */
  DrawnElement clipped(Figure clip) {
    if (reach == null || (clip instanceof Rect rect && Figures.union(rect, reach).equals(rect))) {
      return this;
    }
    return wrapped(node.clipped(clip)).withReach(clip.boundingBox());
  }

  /** Clips to a region, or to nothing if it is null, and narrows the reach to what is left. */
  DrawnElement cropped(@Nullable Rect region) {
    Rect shared = reach == null || region == null ? null : SvgRegions.shared(reach, region);
    return shared == null || region == null
        ? NOTHING.withBox(box)
        : clipped(region).withReach(shared);
  }
}
