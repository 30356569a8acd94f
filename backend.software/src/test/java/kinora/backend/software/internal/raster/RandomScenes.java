package kinora.backend.software.internal.raster;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Mesh;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Shader;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.FillRule;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.api.shape.Shape;
import org.joml.Matrix3x2d;

/** Seeded scenes that mix every operation, often on the pixel grid and often past the surface. */
final class RandomScenes {
  private static final Shader WAVES =
      Shader.compile(
          """
          uniform sampler2D source;
          uniform float phase;
          vec4 shade(vec2 uv) {
            if (fract(3. * uv.y + phase) < .2) discard;
            return texture(source, uv + .2 * sin(9. * uv.yx + phase));
          }
          """);

  private final Random random;
  private final int width;
  private final int height;

  private RandomScenes(long seed, int width, int height) {
    this.random = new Random(seed);
    this.width = width;
    this.height = height;
  }

  /** Returns a scene on a surface whose size also depends on the seed. */
  static DrawList list(long seed) {
    var sizes = new Random(seed * 7919);
    return list(seed, 1 + sizes.nextInt(200), 1 + sizes.nextInt(140), 24);
  }

  static DrawList list(long seed, int width, int height, int items) {
    return DrawList.of(new RandomScenes(seed, width, height).group(items, 0), width, height);
  }

  private Node group(int items, int depth) {
    List<Node> nodes = new ArrayList<>();
    for (int i = 0; i < items; i++) {
      nodes.add(node(depth));
    }
    return Node.group(nodes);
  }

  private Node node(int depth) {
    return switch (random.nextInt(depth < 3 ? 11 : 8)) {
      case 0, 1 -> Node.fill(shape(), color());
      case 2 -> Node.fill(shape(), gradient());
      case 3 -> Node.stroke(Segment.of(point(), point()), color(), size() / 4);
      case 4 -> Node.fill(Circle.of(point(), size() / 3), color());
      case 5, 6 -> random.nextInt(5) == 0 ? shaded() : sprite();
      case 7 -> mesh();
      case 8 -> group(3, depth + 1).clipped(shape());
      case 9 -> group(2, depth + 2).withEffect(effect());
      default ->
          group(3, depth + 1)
              .layer(random.nextBoolean() ? 1 : random.nextDouble(), pick(Blend.values()));
    };
  }

  private Shape shape() {
    return switch (random.nextInt(4)) {
      case 0 -> Circle.of(point(), size());
      case 1 -> Rect.between(point(), point());
      case 2 -> Rect.between(point(), point()).rounded(size() / 8);
      default -> {
        Path.Builder path = Path.builder().fillRule(pick(FillRule.values())).moveTo(point());
        for (int i = 2 + random.nextInt(6); i > 0; i--) {
          path.lineTo(point());
        }
        yield path.close().build();
      }
    };
  }

  private Effect effect() {
    return switch (random.nextInt(8)) {
      case 0 -> Effect.blur(size() / 4);
      case 1 -> Effect.bloom(size() / 4, random.nextDouble(), 4 * random.nextDouble());
      case 2 -> Effect.dropShadow(size() / 8, -size() / 8, size() / 16, color());
      case 3 -> Effect.colorMatrix(random.doubles(12, -1, 1).toArray());
      case 4 -> Effect.palette(Image.ofArgb(5, 1, random.ints(5).toArray()));
      case 5 -> Effect.mask(Node.fill(shape(), gradient()));
      case 6 -> Effect.displacement(Node.fill(shape(), gradient()), size() / 4);
      default -> Effect.lowResolution(1 + size() / 16, pick(Filter.values()));
    };
  }

  private Node shaded() {
    Shader shader = WAVES.with("phase", random.nextDouble()).with("source", image());
    if (random.nextBoolean()) {
      return (random.nextBoolean() ? sprite() : mesh()).withEffect(Effect.shader(shader, 2));
    }
    Node node = Node.shader(shader.withRepeat("source"), Rect.of(0, 0, size(), size()));
    return (random.nextBoolean() ? node : node.transformed(turn())).translated(point());
  }

  private Node mesh() {
    int vertices = 3 + random.nextInt(4);
    double[] positions = new double[2 * vertices];
    for (int i = 0; i < vertices; i++) {
      Point point = point();
      positions[2 * i] = point.x();
      positions[2 * i + 1] = point.y();
    }
    Mesh mesh = Mesh.strip(positions).withColors(random.ints(vertices).toArray());
    if (random.nextBoolean()) {
      mesh = mesh.withTexture(image(), random.doubles(2L * vertices, -0.2, 1.2).toArray());
    }
    return Node.mesh(mesh).filtered(pick(Filter.values()));
  }

  private Image image() {
    int w = 1 + random.nextInt(random.nextBoolean() ? 3 : 90);
    int h = 1 + random.nextInt(random.nextBoolean() ? 3 : 50);
    int[] texels = new int[(w + 2) * (h + 2)];
    int solid = random.nextBoolean() ? 0xFF000000 : 0;
    for (int i = 0; i < texels.length; i++) {
      texels[i] = random.nextInt() | solid;
    }
    return Image.ofArgb(w + 2, h + 2, texels).region(2, 2, w, h);
  }

  private Node sprite() {
    Sprite sprite = Sprite.of(image()).withPivot(0, 0);
    sprite = random.nextInt(4) > 0 ? sprite : sprite.withAdded(color());
    sprite = random.nextBoolean() ? sprite : sprite.withTint(color());
    sprite = random.nextBoolean() ? sprite : sprite.withHardEdges();
    Node node = Node.image(sprite, Point.ORIGIN);
    switch (random.nextInt(4)) {
      case 0 -> node = node.scaled(size() / 16 + 0.1, size() / 16 + 0.1).transformed(turn());
      case 1 -> node = node.scaled(pick(-2.0, -1.0, 0.75, 3.0), pick(-1.0, 1.0, 1.5, 3.0));
      default -> {}
    }
    return node.translated(point()).filtered(pick(Filter.values()));
  }

  private Matrix3x2d turn() {
    double angle = random.nextDouble() * 7;
    double cos = StrictMath.cos(angle);
    double sin = StrictMath.sin(angle);
    return new Matrix3x2d(cos, sin, -sin, cos, 0, 0);
  }

  private Paint gradient() {
    Point from = point();
    double radius = size() + 1;
    Gradient gradient =
        switch (random.nextInt(3)) {
          case 0 -> Gradient.linear(from, from.translated(0, radius), color(), color());
          case 1 ->
              Gradient.linear(from, from.translated(radius, size()), color(), color(), color());
          default ->
              Gradient.radial(
                  Circle.of(from, radius), from.translated(radius / 2, 0), color(), color());
        };
    return gradient.withSpread(pick(Gradient.Spread.values()));
  }

  private Color color() {
    return Color.argb(random.nextInt() | (random.nextInt(3) == 0 ? 0xFF000000 : 0));
  }

  private double size() {
    double t = random.nextDouble();
    return 0.05 + 90 * t * t;
  }

  private Point point() {
    double x = (random.nextDouble() * 1.4 - 0.2) * width;
    double y = (random.nextDouble() * 1.4 - 0.2) * height;
    boolean onGrid = random.nextBoolean();
    return Point.at(
        (onGrid ? Math.rint(x) : x) - width / 2.0, (onGrid ? Math.rint(y) : y) - height / 2.0);
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
