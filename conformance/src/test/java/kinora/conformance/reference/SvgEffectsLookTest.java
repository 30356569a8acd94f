package kinora.conformance.reference;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.logging.Logger;
import java.util.stream.Stream;
import kinora.conformance.process.Jvm;
import kinora.conformance.scene.Difference;
import kinora.conformance.scene.Stage;
import kinora.engine.api.AssetScope;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.PassPainter;
import kinora.engine.api.backend.Target;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.assets.Png;
import kinora.engine.assets.svg.Svg;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What {@code rsvg-convert} cannot tell of a drawing's effects: other zooms, and other backends.
 */
class SvgEffectsLookTest {
  private static final int SIDE = 128;
  private static final int PAPER = 0xFFFFFFFF;

  private static final Stage STAGE = new Stage(SIDE, SIDE);

  @TempDir Path folder;

  @AfterAll
  static void close() {
    STAGE.close();
  }

  static List<String> backends() {
    return Stage.backends();
  }

  private static Svg load(Path file) {
    try (AssetScope assets = Assets.open(AssetSource.folder(file.resolve("..").normalize()))) {
      Svg svg = assets.load(String.valueOf(file.getFileName()), Svg.DECODER);
      assertEquals(List.of(), svg.omissions());
      return svg;
    }
  }

  /** Returns some elements with no page to cut them off. */
  private Node drawing(String body) {
    try {
      String text = "<svg width='128' height='128'><g id='all'>" + body + "</g></svg>";
      return load(Files.writeString(folder.resolve("a.svg"), text)).node("all");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int[] draw(String backend, Node node) {
    Node paper = Node.fill(Rect.centered(Point.ORIGIN, SIDE, SIDE), Color.argb(PAPER));
    return STAGE.draw(backend, paper, node).toArgb();
  }

  private static void assertAlike(Node expected, Node actual, Difference limit, String what) {
    Difference.of(draw("software", expected), draw("software", actual), PAPER)
        .assertWithin(limit, what);
  }

  private void assertAlike(String expected, String actual) {
    assertAlike(drawing(expected), drawing(actual), new Difference(0.5, 3, 3, 0), actual);
  }

  /** Returns a move, an uneven zoom within some powers of ten, and every other time a turn. */
  private static Matrix3x2d view(Random random, double least, double most) {
    double zoom = Math.pow(10, random.nextDouble(least, most));
    return new Matrix3x2d()
        .translate(random.nextDouble(-20, 20), random.nextDouble(-20, 20))
        .rotate(random.nextBoolean() ? 0 : random.nextDouble(7))
        .scale(zoom, zoom * random.nextDouble(0.5, 2));
  }

  static Stream<String> otherBackends() {
    return backends().stream().skip(1);
  }

  @ParameterizedTest
  @MethodSource("otherBackends")
  void everyBackendDrawsTheSame(String backend) {
    for (String name : List.of("markers", "masks", "patterns", "blurs", "shadows")) {
      Svg svg = load(Jvm.ROOT.resolve("conformance/src/test/resources/drawings/" + name + ".svg"));
      Node centred = svg.node().translated(-200, svg.bounds().height() / 2);
      for (Node node : List.of(centred.scaled(0.32), centred.translated(70, -40).rotated(0.5))) {
        Difference.of(draw("software", node), draw(backend, node), PAPER)
            .assertWithin(Difference.OF_FILTERS, name);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("backends")
  void tilesLeaveNoSeamAtAnyZoomOrAngle(String backend) {
    String area = "<rect x='-1e6' y='-1e6' width='2e6' height='2e6' fill='%s'/>";
    Node tiled =
        drawing(
            """
            <pattern id='p' width='7.3' height='3.1' patternUnits='userSpaceOnUse'>
             <rect width='7.3' height='3.1' fill='#0008'/></pattern>"""
                + area.formatted("url(#p)"));
    int[] plain = draw(backend, drawing(area.formatted("#0008")));
    var random = new Random(1);
    for (int i = 0; i < 16; i++) {
      Matrix3x2d view = view(random, -2, 4);
      Difference.of(plain, draw(backend, tiled.transformed(view)), PAPER)
          .assertWithin(new Difference(1, 1, 1, 0), view.toString());
    }
  }

  @Test
  void aPatternIsAsSharpAsItsShapesAtAnyZoom() {
    Node tiled =
        drawing(
            """
            <pattern id='p' width='10' height='10' patternUnits='userSpaceOnUse'><rect width='4' height='6'/></pattern>
            <rect x='-52' y='-52' width='100' height='100' fill='url(#p)'/>""");
    var squares = new StringBuilder();
    for (int i = 0; i < 100; i++) {
      squares.append("M%s %sh4v6h-4z".formatted(i % 10 * 10 - 50, i / 10 * 10 - 50));
    }
    Node shapes = drawing("<path d='" + squares + "'/>");
    var random = new Random(2);
    for (int i = 0; i < 30; i++) {
      Matrix3x2d view = view(random, 0, i < 20 ? 1.5 : 5);
      assertAlike(
          shapes.transformed(view),
          tiled.transformed(view),
          new Difference(12, 64, 80, 0),
          view.toString());
    }
  }

  @Test
  void aBlurIsATrueGaussianUnderAnyTransform() {
    Node blurred =
        drawing(
            """
            <filter id='f' x='-1' y='-1' width='3' height='3'><feGaussianBlur stdDeviation='3 5'/></filter>
            <rect width='40' height='30' filter='url(#f)'/>""");
    var random = new Random(3);
    for (int i = 0; i < 24; i++) {
      Matrix3x2d view = view(random, -0.1, 3.5);
      int[] pixels = draw("software", blurred.transformed(view));
      Matrix3x2d back = view.invert(new Matrix3x2d());
      for (int at = 0; at < pixels.length; at += 7) {
        int row = at / SIDE;
        Vector2d p =
            back.transformPosition(
                new Vector2d(at % SIDE + 0.5 - SIDE / 2.0, SIDE / 2.0 - row - 0.5));
        double cover =
            (below(p.x / 3) - below((p.x - 40) / 3)) * (below(-p.y / 5) - below((-p.y - 30) / 5));
        assertEquals(255 * (1 - cover), pixels[at] & 0xFF, 6, view::toString);
      }
    }
  }

  /** Returns the part of a normal distribution that lies below a value, to within 0.0003. */
  private static double below(double deviations) {
    return 0.5 + Math.tanh(0.7988 * deviations * (1 + 0.04417 * deviations * deviations)) / 2;
  }

  @Test
  void startMarkersReverseAndBorrowGradients() {
    String gradient =
        "<linearGradient id='g' gradientUnits='userSpaceOnUse' x1='-50' x2='50'>"
            + "<stop stop-color='red'/><stop offset='1' stop-color='blue'/></linearGradient>";
    assertAlike(
        gradient
            + "<path d='M-30 0h60' stroke='url(#g)' stroke-width='2'/><path d='M-30-8v16l-16-8zM30-8v16l16-8z' fill='url(#g)'/>",
        gradient
            + """
            <marker id='m' orient='auto-start-reverse' overflow='visible'><path d='M0-4v8l8-4z' fill='context-stroke'/></marker>
            <path d='M-30 0h60' stroke='url(#g)' stroke-width='2' marker-start='url(#m)' marker-end='url(#m)'/>""");
  }

  @Test
  void eachContourHasMarkersAndAClosedOneTurnsThemAtItsStart() {
    String tip = "<path d='M0-2v4l9-2z' transform='translate(%s) rotate(%s)'/>";
    assertAlike(
        tip.formatted("0 0", -45)
            + tip.formatted("20 0", 45)
            + tip.formatted("20 20", 135)
            + tip.formatted("0 20", -135)
            + tip.formatted("0 0", -45)
            + tip.formatted("-40 0", 90)
            + tip.formatted("-40 20", 90),
        """
        <marker id='m' orient='auto' overflow='visible'><path d='M0-2v4l9-2z'/></marker>
        <path d='M0 0h20v20h-20zm-40 0v20' fill='none' style='marker:url(#m)'/>""");
  }

  @Test
  void aMaskOfAlphaIgnoresColour() {
    assertAlike(
        "<circle r='30' fill='blue' opacity='.5'/>",
        """
        <mask id='m' style='mask-type:alpha'><circle r='30' fill='#400' opacity='.5'/></mask>
        <rect x='-50' y='-50' width='100' height='100' fill='blue' mask='url(#m)'/>""");
  }

  @Test
  void aDropShadowIsABlurredCopyBehind() {
    String shape = "<rect x='-30' y='-30' width='50' height='50' fill='%s' %s/>";
    assertAlike(
        shape.formatted("#008", "filter='blur(3px)' opacity='.5' transform='translate(4 6)'")
            + shape.formatted("red", ""),
        """
        <filter id='f' x='-1' y='-1' width='3' height='3'>
         <feDropShadow dx='4' dy='6' stdDeviation='3' flood-color='#008' flood-opacity='.5'/></filter>"""
            + shape.formatted("red", "filter='url(#f)'"));
  }

  @Test
  void aShadowOfAPlainShapeIsThatOfAnyOther() {
    String filter =
        """
        <filter id='f' x='-1' y='-1' width='3' height='3'>
         <feColorMatrix in='SourceAlpha' values='0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0' result='hard'/>
         <feOffset dy='9'/><feGaussianBlur stdDeviation='2'/><feComposite in2='hard' operator='%s'/></filter>
        <rect x='-30' y='-30' width='50' height='50' fill='%s' filter='url(#f)'/>""";
    for (String operator : List.of("in", "out")) {
      assertAlike(filter.formatted(operator, "#f008"), filter.formatted(operator, "#f00"));
    }
  }

  @Test
  void aPatternOfAnImageFillsAShapeOnceOrAgainAndAgain() throws IOException {
    int[] pixels = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFF000000};
    Png.write(Image.ofArgb(2, 2, pixels), folder.resolve("a.png"));
    String filled =
        """
        <rect x='-32' y='-32' width='64' height='64' rx='9' fill='url(#p)'/>
        <defs><pattern id='p' patternContentUnits='objectBoundingBox' width='%s' height='1'><use href='#i' transform='scale(%s .5)'/></pattern>
         <image id='i' width='2' height='2' image-rendering='pixelated' href='a.png'/></defs>""";
    String clipped =
        "<clipPath id='c'><rect x='-32' y='-32' width='64' height='64' rx='9'/></clipPath><g clip-path='url(#c)'>%s</g>";
    String image =
        "<image x='%s' y='-32' width='%s' height='64' preserveAspectRatio='none' image-rendering='pixelated' href='a.png'/>";
    assertAlike(clipped.formatted(image.formatted(-32, 64)), filled.formatted(1, 0.5));
    assertAlike(
        clipped.formatted(image.formatted(-32, 32) + image.formatted(0, 32)),
        filled.formatted(0.5, 0.25));
  }

  @Test
  void aBlendModeStaysInsideItsDrawing() throws IOException {
    String text =
        "<svg width='9' height='9'><circle r='9' fill='red' style='mix-blend-mode:screen'/></svg>";
    Node screened = load(Files.writeString(folder.resolve("b.svg"), text)).node();
    assertEquals(0xFFFF0000, draw("software", screened)[(SIDE / 2 + 2) * SIDE + SIDE / 2 + 2]);
  }

  @Test
  void tinyTilesShowTheirMean() {
    String area = "<rect x='-50' y='-50' width='100' height='100' fill='%s'/>";
    for (String transform :
        List.of(
            "scale(1e-9)",
            "scale(.01) rotate(9)",
            "scale(1e-7 1e9)",
            "matrix(9 9 9 9.00001 0 0)")) {
      assertAlike(
          area.formatted("#00000080"),
          "<pattern id='p' width='2' height='2' patternUnits='userSpaceOnUse' patternTransform='%s'><rect width='1' height='2'/></pattern>"
                  .formatted(transform)
              + area.formatted("url(#p)"));
    }
  }

  @Test
  void aHugeBlurLeavesNothing() {
    for (String deviation : List.of("1e12", "1e12 0", "1e5 1e-9")) {
      Node gone =
          drawing(
              "<filter id='f' x='-1e9' y='-1e9' width='2e9' height='2e9'><feGaussianBlur stdDeviation='%s'/></filter><circle r='9' filter='url(#f)'/>"
                  .formatted(deviation));
      assertArrayEquals(draw("software", Node.empty()), draw("software", gone.rotated(1)));
    }
  }

  @Test
  void aSpreadMovesTheEdgesOfAShadow() {
    String spread =
        """
        <filter id='f' x='-1' y='-1' width='3' height='3'><feMorphology in='SourceAlpha' operator='%s' radius='4'/></filter>
        <g filter='url(#f)' fill='red'>%s</g>""";
    String card = "<rect x='-20' y='-20' width='40' height='30' rx='6' fill-opacity='.5'/>";
    assertAlike(
        "<rect x='-24' y='-24' width='48' height='38' rx='6' fill-opacity='.5'/>",
        spread.formatted("dilate", card));
    assertAlike(
        "<rect x='-16' y='-16' width='32' height='22' rx='6' fill-opacity='.5'/>",
        spread.formatted("erode", card));
    String corner = "<path transform='scale(2)' d='M0 0h20v10h-10v10h-10z'/>";
    assertAlike("<path d='M-4-4h48v28h-20v20h-28z'/>", spread.formatted("dilate", corner));
    assertAlike("<path d='M4 4h32v12h-20v20h-12z'/>", spread.formatted("erode", corner));
  }

  @Test
  void aBackendOnADeviceNeedNotKnowCurves() {
    Node inverted =
        drawing(
            """
            <filter id='f'><feComponentTransfer><feFuncR type='table' tableValues='1 0'/></feComponentTransfer></filter>
            <circle r='9' stroke='red' filter='url(#f)'/>""");
    List<float[]> matrices = new ArrayList<>();
    DrawList.of(inverted, SIDE, SIDE)
        .replayPasses(
            new PassPainter() {
              @Override
              public void draw(DrawList content, Target target) {}

              @Override
              public void recolor(Target source, Target target, float[] matrix) {
                matrices.add(matrix);
              }
            });
    assertEquals(1, matrices.size());
    assertArrayEquals(new float[] {-1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0}, matrices.get(0));
  }

  private static List<String> warnings(Node scene, int width, int height) {
    List<String> logged = new ArrayList<>();
    Logger log = Logger.getLogger("kinora.assets");
    log.setFilter(record -> !logged.add(record.getMessage()));
    try {
      DrawList.of(scene, width, height);
    } finally {
      log.setFilter(null);
    }
    return logged;
  }

  @Test
  void ordinaryArtStaysWithinAFramesRation() {
    var level =
        new StringBuilder(
            """
            <pattern id='p' width='9' height='9' patternUnits='userSpaceOnUse'><circle r='4'/></pattern>
            <filter id='f' x='-.3' y='-.3' width='1.6' height='1.6'><feDropShadow/></filter>""");
    for (int i = 0; i < 600; i++) {
      level.append(
          "<rect x='%s' y='%s' width='64' height='64' rx='8' fill='url(#p)' filter='url(#f)'/>"
              .formatted(i % 30 * 42 - 640, i / 30 * 36 - 360));
    }
    Node things = drawing(level.toString());
    for (double zoom : new double[] {0.1, 1, 10, 1000}) {
      assertEquals(List.of(), warnings(things.scaled(zoom), 1280, 720));
      assertEquals(List.of(), warnings(things.scaled(3 * zoom), 3840, 2160));
    }
  }

  /** Returns many masked red discs under a black one. */
  private Node pile(int count) {
    return drawing(
        "<mask id='m'><circle r='1' fill='#fff' stroke='#fff'/></mask>"
            + "<circle r='1' fill='red' mask='url(#m)'/>".repeat(count)
            + "<circle r='1' mask='url(#m)'/>");
  }

  @Test
  void effectsPastAFramesRationAreCoarserAndThenLeftOutAndBothAreLogged() {
    Node many = pile(400).scaled(200);
    int[] black = new int[SIDE * SIDE];
    Arrays.fill(black, 0xFF000000);
    assertArrayEquals(black, draw("software", many));
    String coarser = ".*limit of 8716288 offscreen pixels.*lower resolution.*";
    assertLinesMatch(List.of(coarser), warnings(many, SIDE, SIDE));
    assertLinesMatch(
        List.of(coarser, ".*left out.*"), warnings(pile(3000).scaled(200), SIDE, SIDE));
  }
}
