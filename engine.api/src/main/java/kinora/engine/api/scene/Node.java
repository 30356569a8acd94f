package kinora.engine.api.scene;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.api.internal.node.BaseNode;
import kinora.engine.api.internal.node.BatchNode;
import kinora.engine.api.internal.node.ClipNode;
import kinora.engine.api.internal.node.EffectKind;
import kinora.engine.api.internal.node.EffectNode;
import kinora.engine.api.internal.node.FillNode;
import kinora.engine.api.internal.node.FilterNode;
import kinora.engine.api.internal.node.GroupNode;
import kinora.engine.api.internal.node.HitTester;
import kinora.engine.api.internal.node.LayerNode;
import kinora.engine.api.internal.node.LightNode;
import kinora.engine.api.internal.node.MeshNode;
import kinora.engine.api.internal.node.OccluderNode;
import kinora.engine.api.internal.node.ShaderNode;
import kinora.engine.api.internal.node.SpriteNode;
import kinora.engine.api.internal.node.StrokeNode;
import kinora.engine.api.internal.node.TagNode;
import kinora.engine.api.internal.node.TextNode;
import kinora.engine.api.internal.node.TransformNode;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Shape;
import org.joml.Matrix3x2dc;

/**
 * An immutable description of something to draw, in model units with y up.
 *
 * <p>The static methods make leaves and groups. The others wrap a node, and apply in the order
 * written: {@code ship.rotated(angle).translated(x, y)} turns the ship and then moves it. A tree
 * may be rebuilt for every frame, kept between frames, or used in several places. It may be of any
 * depth, with up to 64 clips, layers and effects inside one another. What lies off screen is
 * skipped a whole group at a time.
 */
public sealed interface Node permits BaseNode {
  /** Returns a node that draws nothing. */
  static Node empty() {
    return GroupNode.EMPTY;
  }

  /** Returns the inside of a shape. */
  static Node fill(Shape shape, Paint paint) {
    return new FillNode(shape, paint);
  }

  /** Returns the outline of a shape, with round caps and joins. */
  static Node stroke(Shape shape, Paint paint, double width) {
    return stroke(shape, paint, Stroke.of(width));
  }

  /** Returns the outline of a shape. */
  static Node stroke(Shape shape, Paint paint, Stroke stroke) {
    return new StrokeNode(shape, paint, stroke);
  }

  /** Returns an upright image, one unit a pixel, with its centre at a point. */
  static Node image(Image image, Point center) {
    return image(Sprite.of(image), center);
  }

  /** Returns an image stretched over a rectangle. */
  static Node image(Image image, Rect destination) {
    Sprite stretched = Sprite.of(image).withSize(destination.width(), destination.height());
    Node node = image(stretched, destination.center());
    return destination.cornerRadius() > 0 ? node.clipped(destination) : node;
  }

  /** Returns a sprite with its pivot at a point. */
  static Node image(Sprite sprite, Point position) {
    return new SpriteNode(sprite, position.x(), position.y());
  }

  /** Returns a mesh's triangles, painted in order. */
  static Node mesh(Mesh mesh) {
    return new MeshNode(mesh);
  }

  /**
   * Returns a rectangle with the colour that a shader gives at the centre of each pixel. Its {@code
   * uv} runs from (0, 0) at the lower left to (1, 1) at the upper right.
   */
  static Node shader(Shader shader, Rect area) {
    Node whole = new ShaderNode(shader, area);
    return area.cornerRadius() == 0 ? whole : new ClipNode(whole, area);
  }

  /** Returns upright text whose first baseline starts at a point. */
  static Node text(String characters, Font font, double size, Point origin, Paint paint) {
    return text(Text.of(characters, font, size), origin, paint);
  }

  /**
   * Returns text with its origin at a point. The paint is for spans with no colour of their own.
   */
  static Node text(Text text, Point origin, Paint paint) {
    return new TextNode(text, origin, paint);
  }

  /**
   * Returns a light, which shines on all of the innermost {@link #lit} node around it. It follows
   * transforms and fades, but no clip or effect. Outside a lit node it does nothing.
   */
  static Node light(Light light) {
    return new LightNode(light);
  }

  /** Returns a shape that casts shadows, as {@link #occluder(Collection)}. */
  static Node occluder(Shape shape) {
    return occluder(List.of(shape));
  }

  /**
   * Returns shapes that cast shadows in the innermost {@link #lit} node around them, and are not
   * drawn. A shape's inside is lit, and its shadow starts at its far side. Shapes that lie edge to
   * edge count as one. The node prepares them when it is made, so keep it, and move it with a
   * transform. It casts its whole shadow until it is faded to nothing.
   *
   * @throws IllegalArgumentException if a shape is an endless line, or not the engine's
   */
  static Node occluder(Collection<? extends Shape> shapes) {
    return new OccluderNode(shapes);
  }

  /** Returns nodes painted in order, so that the last is in front. */
  static Node group(Node... children) {
    return GroupNode.of(children);
  }

  /** Returns nodes painted in order, so that the last is in front. The list is copied. */
  static Node group(List<? extends Node> children) {
    return GroupNode.of(children.toArray());
  }

  /**
   * Returns a node that draws many things with no object for each, such as particles or tiles.
   *
   * <p>The callback runs on the frame thread each time that the node is drawn, just after {@code
   * root()} returns, so it may read the game's arrays directly. It must change no state. What it
   * draws is not hit-tested.
   */
  static Node batch(Consumer<Batch> content) {
    return new BatchNode(content);
  }

  /** Returns this node moved. */
  default Node translated(double dx, double dy) {
    return TransformNode.of(this, 1, 0, 0, 1, Require.finite("dx", dx), Require.finite("dy", dy));
  }

  /** Returns this node with its origin moved to a point. */
  default Node translated(Point offset) {
    return translated(offset.x(), offset.y());
  }

  /** Returns this node turned anticlockwise about the origin. */
  default Node rotated(double radians) {
    double cos = StrictMath.cos(Require.finite("radians", radians));
    double sin = StrictMath.sin(radians);
    return TransformNode.of(this, cos, sin, -sin, cos, 0, 0);
  }

  /** Returns this node scaled about the origin. */
  default Node scaled(double factor) {
    return scaled(factor, factor);
  }

  /** Returns this node scaled about the origin. A negative factor mirrors, and zero hides. */
  default Node scaled(double x, double y) {
    return TransformNode.of(
        this, Require.finite("scale", x), 0, 0, Require.finite("scale", y), 0, 0);
  }

  /** Returns this node under a matrix, which is copied. */
  default Node transformed(Matrix3x2dc m) {
    Require.finite("matrix", m);
    return TransformNode.of(this, m.m00(), m.m01(), m.m10(), m.m11(), m.m20(), m.m21());
  }

  /** Returns the part of this node that lies inside a shape. */
  default Node clipped(Shape shape) {
    return new ClipNode(this, shape);
  }

  /** Returns this node faded as a whole, so that its parts do not show through each other. */
  default Node faded(double opacity) {
    return layer(opacity, Blend.NORMAL);
  }

  /** Returns this node drawn apart and then blended with what lies below. */
  default Node blended(Blend blend) {
    return layer(1, blend);
  }

  /** Returns this node drawn apart, faded and then blended. The opacity is clamped to [0, 1]. */
  default Node layer(double opacity, Blend blend) {
    return new LayerNode(this, opacity, blend);
  }

  /**
   * Returns this node drawn apart and put through an effect. Effects chain in the order written,
   * and do not change what {@link #hit} finds, except that a shader's area clips.
   */
  default Node withEffect(Effect effect) {
    return new EffectNode(this, effect);
  }

  /**
   * Returns this node with its colours multiplied by the light that falls on them: the ambient
   * colour, plus that of each {@link #light} inside it. What lies behind the node is not changed.
   */
  default Node lit(Color ambient) {
    return withEffect(new EffectKind.Lighting(Premultiplied.of(ambient.argb())));
  }

  /** Returns this node with a filter for the images in it that set none of their own. */
  default Node filtered(Filter filter) {
    return new FilterNode(this, filter);
  }

  /** Returns this node with a value that {@link #hit} finds. */
  default Node tagged(Object tag) {
    return new TagNode(this, tag);
  }

  /** Returns the frontmost tag of a type at a point, as {@link #hit(Point, Class, Predicate)}. */
  default <T> Optional<T> hit(Point point, Class<T> type) {
    return hit(point, type, tag -> true);
  }

  /**
   * Returns the frontmost tag at a point that has a type and passes a filter. Of nested tags the
   * inner comes first. Shapes are tested exactly, images and text by their rectangles. Transforms
   * and clips apply; opacity does not, and nodes without such a tag hide nothing.
   */
  default <T> Optional<T> hit(Point point, Class<T> type, Predicate<? super T> filter) {
    return HitTester.first((BaseNode) this, point, type, filter);
  }
}
