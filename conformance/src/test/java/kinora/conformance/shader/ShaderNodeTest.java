package kinora.conformance.shader;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import kinora.conformance.scene.Difference;
import kinora.conformance.scene.OnEveryBackend;
import kinora.conformance.scene.Stage;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.MutableImage;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Shader;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A rectangle that a shader fills, on every backend. */
class ShaderNodeTest {
  private static final int SIZE = 64;
  private static final int BLACK = 0xFF000000;
  private static final Rect ALL = Rect.centered(Point.ORIGIN, SIZE, SIZE);
  private static final Difference ROUNDING = new Difference(0.5, 2, 2, 0);
  private static final Shader FLAT =
      Shader.compile("uniform vec4 color; vec4 shade(vec2 uv) { return color; }");
  private static final Shader PICTURE =
      Shader.compile(
          "uniform sampler2D picture; vec4 shade(vec2 uv) { return texture(picture, uv); }");

  @AutoClose private static final Stage STAGE = new Stage(SIZE, SIZE);

  private static Node of(String body, Rect area) {
    return Node.shader(Shader.compile("vec4 shade(vec2 uv) {" + body + "}"), area);
  }

  @OnEveryBackend
  void uvRunsFromTheLowerLeftThroughPixelCentres(String backend) {
    Image shot =
        STAGE.draw(
            backend, of("return vec4(uv, gl_FragCoord.y / nodeSize.x, 1);", Rect.of(0, 0, 4, 2)));
    assertEquals(0xFF204020, shot.argb(32, 31));
    assertEquals(0xFFDFBF60, shot.argb(35, 30));
    for (int[] outside : new int[][] {{31, 31}, {36, 31}, {32, 32}, {32, 29}}) {
      assertEquals(BLACK, shot.argb(outside[0], outside[1]));
    }
  }

  @OnEveryBackend
  void theResultIsStraightAndClamped(String backend) {
    Node below = Node.fill(ALL, Color.rgb(0x0000FF));
    assertEquals(
        0xFF330ACC, STAGE.draw(backend, below, of("return vec4(7, .2, -3, .2);", ALL)).argb(9, 9));
    assertEquals(
        0xFF00FF00,
        STAGE.draw(backend, below, of("return vec4(0. / floor(uv.x), 1, 0, 9);", ALL)).argb(9, 9));
    Image cut = STAGE.draw(backend, below, of("if (uv.x < .5) discard; return vec4(1);", ALL));
    assertEquals(List.of(0xFF0000FF, 0xFFFFFFFF), List.of(cut.argb(31, 9), cut.argb(32, 9)));
  }

  @OnEveryBackend
  void itIsPlacedAndMixedLikeAnImage(String backend) {
    Color color = Color.argb(0xC0FF8020);
    Rect area = Rect.of(-20.3, -10, 21, 12.5);
    List<Node> scenes = new ArrayList<>();
    for (Node node :
        List.of(
            Node.shader(FLAT.with("color", color), area),
            Node.image(Image.ofArgb(1, 1, new int[] {color.argb()}), area))) {
      scenes.add(
          Node.group(
              node.scaled(0.3).translated(-20, 24),
              node.scaled(1, 0.02).translated(0, -29.3),
              node.rotated(0.4).faded(0.5),
              node.rotated(-1)
                  .scaled(-1, 1)
                  .blended(Blend.ADD)
                  .clipped(Circle.of(Point.at(5, 0), 17))));
    }
    Difference.of(
            STAGE.draw(backend, scenes.get(0)).toArgb(),
            STAGE.draw("software", scenes.get(1)).toArgb(),
            BLACK)
        .assertWithin(Difference.BETWEEN_BACKENDS, backend);
  }

  @OnEveryBackend
  void derivativesAreTheStepsToTheRightAndUp(String backend) {
    String body =
        "float f = gl_FragCoord.x * gl_FragCoord.y; return vec4(dFdx(f), dFdy(f), dFdx(uv.x) * 20. * 9., 255) / vec4(127.5, 127.5, 255, 255);";
    Image shot = STAGE.draw(backend, of(body, Rect.of(1, 1, 21, 11)));
    assertEquals(0xFF010109, shot.argb(33, 30));
    assertEquals(0xFF052709, shot.argb(52, 28));
  }

  @OnEveryBackend
  void aChangeOfUniformOrOfPixelsShowsInTheNextFrame(String backend) {
    MutableImage live = MutableImage.of(2, 2);
    Node node = Node.shader(PICTURE.with("picture", live), ALL);
    for (Color color :
        List.of(
            Color.rgb(0x112233), Color.rgb(0x445566), Color.rgb(0x445566), Color.rgb(0x778899))) {
      live.fill(0, 0, 2, 2, color);
      assertEquals(color.argb(), STAGE.draw(backend, node).argb(5, 5));
    }
    for (Color color :
        List.of(
            Color.rgb(0x112233), Color.rgb(0x445566), Color.rgb(0x445566), Color.rgb(0x778899))) {
      assertEquals(
          color.argb(),
          STAGE.draw(backend, Node.shader(FLAT.with("color", color), ALL)).argb(5, 5));
    }
  }

  @OnEveryBackend
  void eightImagesOfAnySizeAreReadAtOnce(String backend) {
    var source =
        new StringBuilder("uniform sampler2D s[8]; vec4 shade(vec2 uv) { int i = int(uv.x * 8.);");
    for (int i = 0; i < 8; i++) {
      source.append("if (i == " + i + ") return texture(s[" + i + "], vec2(1));");
    }
    Shader shader = Shader.compile(source + "discard; return vec4(0); }");
    for (int i = 0; i < 8; i++) {
      int[] row = new int[i == 0 ? 3 : 2100 + i];
      row[row.length - 1] = BLACK | 0x1F0000 * i + 7;
      shader = shader.with("s[" + i + "]", Image.ofArgb(row.length, 1, row));
    }
    Image shot = STAGE.draw(backend, Node.shader(shader, ALL));
    for (int i = 0; i < 8; i++) {
      assertEquals(BLACK | 0x1F0000 * i + 7, shot.argb(8 * i + 3, 20));
    }
  }

  @OnEveryBackend
  void aPixelWhoseLoopsPassTheLimitIsLeftOut(String backend) {
    String body =
        "int x = int(gl_FragCoord.x), n = x == 0 ? 16384 : x == 2 ? 16385 : x == 3 ? 2000000000 : 1;"
            + "for (int i = 0; i < n; i++) uv = uv.yx; return vec4(1);";
    Image shot = STAGE.draw(backend, of(body, Rect.of(-32, 31, 32, 32)));
    assertArrayEquals(new int[] {-1, -1, BLACK, BLACK, -1}, shot.region(0, 0, 5, 1).toArgb());
  }

  @Test
  void aLoopThatRunsAwayIsNotDrawnAndIsLoggedOnceWithItsLine() {
    Shader shader =
        Shader.compile(
            "uniform float step;\nvec4 shade(vec2 uv) {\n  while (uv.x < 9.) uv.x += step;\n  return vec4(1); }");
    List<String> logged = new ArrayList<>();
    Logger log = Logger.getLogger("kinora.shader");
    log.setFilter(record -> !logged.add(record.getMessage()));
    try {
      for (String backend : Stage.backends()) {
        assertEquals(BLACK, STAGE.draw(backend, Node.shader(shader, ALL)).argb(5, 5));
        assertEquals(-1, STAGE.draw(backend, Node.shader(shader.with("step", 1), ALL)).argb(5, 5));
      }
    } finally {
      log.setFilter(null);
    }
    assertEquals(1, logged.size(), logged::toString);
    assertTrue(
        logged.get(0).startsWith("a shader is not drawn: line 3, column 3: this loop"),
        logged.get(0));
  }

  @Test
  void aLoopThatRunsAwayInAStripIsFoundInALargeDraw() {
    assertEquals(
        List.of("line 2, column 1: this loop"),
        refusals("\nwhile (abs(uv.x - .3) < .1) uv.y += uv.x;\nreturn vec4(uv, 1, 1);", 27));
  }

  @Test
  void aDrawThatWouldTakeTooLongInAllIsRefused() {
    String slow = "for (int i = 0; i < 16000; i++) {" + "uv = sin(uv + 1.);".repeat(10) + "}";
    assertEquals(
        List.of("line 1, column 6: it would take"), refusals(slow + "return vec4(uv, 1, 1);", 31));
  }

  /** Lowers a body over 1280 x 720, and returns the start of each cause that is logged. */
  private static List<String> refusals(String body, int length) {
    Shader shader = Shader.compile("vec4 shade(vec2 uv) {" + body + "}");
    List<String> logged = new ArrayList<>();
    Logger log = Logger.getLogger("kinora.shader");
    log.setFilter(
        record -> !logged.add(record.getMessage().split("drawn: ", 2)[1].substring(0, length)));
    try {
      DrawList.of(Node.shader(shader, Rect.of(-640, -360, 640, 360)), 1280, 720);
    } finally {
      log.setFilter(null);
    }
    return logged;
  }

  @Test
  void aDrawThatRunsAwayDoesNotHideTheNextOfItsShader() {
    Shader shader =
        Shader.compile(
            "uniform float k; vec4 shade(vec2 uv) { while (uv.x < 9.) uv.x += k; return vec4(1); }");
    Node both = Node.group(Node.shader(shader, ALL), Node.shader(shader.with("k", 1), ALL));
    assertEquals(-1, STAGE.draw("software", both).argb(5, 5));
  }

  @OnEveryBackend
  void anImageLooksAsItDoesInANode(String backend) {
    Image image = ShaderEffectTest.ART;
    Rect area = Rect.of(-30, -25, 27, 20);
    Difference.of(
            STAGE.draw("software", Node.image(image, area)).toArgb(),
            STAGE.draw(backend, Node.shader(PICTURE.with("picture", image), area)).toArgb(),
            BLACK)
        .assertWithin(ROUNDING, backend);
  }
}
