package kinora.conformance.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Light;
import kinora.engine.api.scene.Mesh;
import kinora.engine.api.scene.MutableImage;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.FillRule;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.RoundPoint;
import kinora.engine.api.shape.Segment;
import kinora.engine.api.shape.Shape;
import org.joml.Matrix3x2d;

/** Makes a seeded scene, about 256 units across, that mixes every kind of node. */
public final class RandomScene {
  private final Random random;
  private final Font font;

  private final Point nudge;
  private final Point textureNudge;

  public RandomScene(long seed, Font font) {
    this(seed, font, Point.ORIGIN, Point.ORIGIN);
  }

  /**
   * Makes the same scene moved a little, along with what would not move with it by itself. A mesh's
   * vertices snap to a grid, which could undo a nudge, so its texture takes one of its own.
   */
  RandomScene(long seed, Font font, Point nudge, Point textureNudge) {
    this.nudge = nudge;
    this.textureNudge = textureNudge;
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    this.font = font;
  }

  public Node scene() {
    Node all = Node.group(Stream.generate(() -> node(3)).limit(14).toList());
    return (random.nextInt(5) == 0 ? lit(all) : all).translated(nudge);
  }

  private Node lit(Node content) {
    Light lamp = Light.point(point(), between(80, 300), color()).withSoftness(between(0, 9));
    Light beam = Light.cone(point(), 300, between(0, 7), between(0.5, 3), color());
    Node occluder = Node.occluder(List.of(solid(), Segment.of(point(), point())));
    return Node.group(content, Node.light(lamp), Node.light(beam), occluder).lit(color());
  }

  Node node(int depth) {
    return switch (random.nextInt(depth > 0 ? 19 : 8)) {
      case 0, 1 -> Node.fill(solid(), paint());
      case 2, 3 -> Node.stroke(random.nextBoolean() ? solid() : thin(), paint(), stroke());
      case 4 -> Node.image(sprite(), point()).filtered(pick(Filter.values()));
      case 5 -> Node.text(text(), point(), paint());
      case 6 -> batch();
      case 7 -> Node.mesh(mesh()).filtered(pick(Filter.values()));
      case 8, 14 -> children(depth);
      case 15, 16 -> children(depth).translated(nudge).withEffect(effect());
      case 9 -> node(depth - 1).rotated(between(-4, 4)).translated(point());
      case 10 -> node(depth - 1).transformed(matrix());
      case 11 ->
          new Camera(point(), between(0.3, 2), random.nextInt(2) * between(-1, 1))
              .view(children(depth));
      case 12, 13 -> children(depth).clipped(solid());
      default ->
          children(depth).layer(random.nextBoolean() ? 1 : between(0, 1), pick(Blend.values()));
    };
  }

  private Node children(int depth) {
    return Node.group(Stream.generate(() -> node(depth - 1)).limit(3).toList());
  }

  /** Amounts are moderate, since an effect magnifies any difference in what it is given. */
  private Effect effect() {
    return switch (random.nextInt(8)) {
      case 0 -> Effect.blur(between(0, 14));
      case 1 -> Effect.bloom(between(1, 12), between(0, 0.6), between(0.2, 1.2));
      case 2 -> Effect.dropShadow(between(-9, 9), between(-9, 9), between(0, 6), color());
      case 3 -> Effect.colorMatrix(random.doubles(12, -0.2, 0.5).toArray());
      case 4 -> Effect.palette(Image.ofArgb(2, 1, new int[] {color().argb(), color().argb()}));
      case 5 -> Effect.mask(Node.fill(solid(), paint()));
      case 6 ->
          Effect.displacement(
              Node.fill(Rect.centered(Point.ORIGIN, 1e4, 1e4), color()), between(0, 5));
      default -> Effect.lowResolution(between(2, 6), pick(Filter.values()));
    };
  }

  private Mesh mesh() {
    int vertices = 3 + random.nextInt(4);
    double[] positions = random.doubles(2L * vertices, -140, 140).toArray();
    Mesh mesh = random.nextBoolean() ? Mesh.fan(positions) : Mesh.strip(positions);
    mesh = mesh.withColors(random.ints(vertices).toArray());
    return random.nextBoolean() ? mesh : mesh.withTexture(sprite().image(), coordinates(vertices));
  }

  private double[] coordinates(int vertices) {
    double[] uv = random.doubles(2L * vertices, -0.1, 1.1).toArray();
    Arrays.setAll(uv, i -> uv[i] + (i % 2 == 0 ? textureNudge.x() : textureNudge.y()) / 32);
    return uv;
  }

  private Node batch() {
    Sprite sprite = sprite();
    Shape shape = solid();
    Paint paint = paint();
    Node nested = node(0);
    long seed = random.nextLong();
    return Node.batch(
        batch -> {
          var items = new RandomScene(seed, font);
          for (int i = 0; i < 3; i++) {
            Point at = items.point();
            batch.circle(at.x(), at.y(), items.between(0, 6), items.color().argb());
            batch.rect(
                at.y(), at.x(), items.between(0, 20), items.between(0, 20), items.color().argb());
            batch.line(at.x(), at.y(), -at.y(), at.x(), items.between(0, 4), items.color().argb());
            batch.sprite(
                sprite, -at.x(), at.y(), items.between(0, 7), 0.6, 0.8, items.color().argb());
          }
          batch.sprite(sprite, 20, -30);
          batch.fill(shape, paint, items.matrix(), 0.5);
          batch.node(nested, items.matrix(), 0.7);
        });
  }

  private Shape solid() {
    return switch (random.nextInt(8)) {
      case 0 -> Circle.of(point(), between(0, 70));
      case 1 -> RoundPoint.of(point(), between(0, 8));
      case 2 -> Rect.between(point(), point());
      case 3 -> Rect.between(point(), point()).rounded(between(0, 30));
      case 4 -> Rect.centered(Point.at(random.nextInt(60), random.nextInt(60)), 100, 80);
      case 5 -> Ellipse.of(point(), between(0, 80), between(0, 50));
      case 6 -> Polygon.of(points());
      default -> path();
    };
  }

  private Shape thin() {
    return switch (random.nextInt(4)) {
      case 0 -> point().join(point());
      case 1 -> Polyline.of(points());
      default -> Segment.of(point(), point());
    };
  }

  private Path path() {
    return Path.builder()
        .moveTo(point())
        .quadTo(coordinate(), coordinate(), coordinate(), coordinate())
        .cubicTo(coordinate(), coordinate(), coordinate(), coordinate(), coordinate(), coordinate())
        .arc(point(), between(5, 50), between(0, 7), between(-6, 6))
        .close()
        .build()
        .withFillRule(pick(FillRule.values()));
  }

  private Stroke stroke() {
    Stroke stroke = Stroke.of(between(0.2, 9));
    if (random.nextBoolean()) {
      stroke = stroke.withCap(pick(Stroke.Cap.values())).withJoin(pick(Stroke.Join.values()));
    }
    return random.nextInt(4) == 0 ? stroke.withDash(between(0, 9), between(2, 20), 12) : stroke;
  }

  private Paint paint() {
    Color[] colors = {color(), color(), color()};
    Gradient.Spread spread = pick(Gradient.Spread.values());
    return switch (random.nextInt(6)) {
      case 0 -> Gradient.linear(point(), point(), colors).withOffsets(0, 0.3, 1).withSpread(spread);
      case 1 -> Gradient.radial(Circle.of(point(), between(20, 120)), colors).withSpread(spread);
      case 2 ->
          Gradient.radial(Circle.of(Point.ORIGIN, 150), point(), colors).transformed(matrix());
      default -> colors[0];
    };
  }

  private Sprite sprite() {
    int width = 8 + random.nextInt(40);
    int height = 8 + random.nextInt(40);
    int opaque = random.nextBoolean() ? 0xFF000000 : 0;
    Image noise =
        Image.ofArgb(
            width, height, random.ints((long) width * height).map(p -> p | opaque).toArray());
    Sprite sprite =
        Sprite.of(random.nextBoolean() ? noise : noise.region(1, 2, width - 3, height - 3));
    if (random.nextBoolean()) {
      sprite =
          sprite.withSize(between(3, 90), between(3, 90)).withPivot(between(0, 1), between(0, 1));
    }
    return switch (random.nextInt(8)) {
      case 0 -> sprite.withTint(color());
      case 1 -> sprite.withFlip(random.nextBoolean(), random.nextBoolean());
      case 2 -> sprite.withNineSlice(2, 1, 2, 2);
      case 3 -> sprite.withHardEdges();
      case 4 -> sprite.withAdded(color());
      case 5 -> {
        MutableImage live = MutableImage.of(width, height);
        live.set(0, 0, noise);
        yield Sprite.of(live);
      }
      default -> sprite;
    };
  }

  private Text text() {
    if (random.nextBoolean()) {
      return Text.of("Quick wafting zephyrs", font, between(6, 90))
          .aligned(pick(Text.Align.values()));
    }
    return Text.of(
            Span.of("Deal 3 ", font, between(8, 24)).withOutline(color(), 1.5),
            Span.image(sprite()),
            Span.of(" to every foe", font.withoutSmoothing(), 16).withColor(color()))
        .wrapped(120)
        .anchored(pick(Text.Anchor.values()));
  }

  private Matrix3x2d matrix() {
    return new Matrix3x2d(
        between(0.6, 1.4),
        between(-0.5, 0.5),
        between(-0.5, 0.5),
        between(0.6, 1.4) * (random.nextBoolean() ? 1 : -1),
        between(-20, 20),
        between(-20, 20));
  }

  private Color color() {
    return Color.argb(random.nextInt() | (random.nextBoolean() ? 0xFF000000 : 0));
  }

  private List<Point> points() {
    return Stream.generate(this::point).limit(3 + random.nextInt(5)).toList();
  }

  private Point point() {
    return Point.at(coordinate(), coordinate());
  }

  private double coordinate() {
    return between(-120, 120);
  }

  private <T> T pick(T[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  private double between(double low, double high) {
    return low + (high - low) * random.nextDouble();
  }
}
