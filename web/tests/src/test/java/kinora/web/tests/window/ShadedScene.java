package kinora.web.tests.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kinora.conformance.shader.KnownAnswers;
import kinora.conformance.shader.RandomShader;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Shader;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** Scenes of shaders, which are compiled by whoever asks for one: the browser, or the test. */
enum ShadedScene {
  RANDOM_PROGRAMS,
  NODES,
  SPRITES,
  GROUPS,
  DEEP_AND_LONG;

  private static final String RIPPLE =
      """
      uniform sampler2D source;
      uniform vec4 glow;
      vec4 shade(vec2 uv) {
        vec4 own = texture(source, uv + vec2(.05 * sin(9. * uv.y), 0));
        return mix(glow, own, own.a);
      }""";

  Node scene() {
    return switch (this) {
      case RANDOM_PROGRAMS -> randomPrograms();
      case NODES -> nodes();
      case SPRITES -> sprites();
      case GROUPS -> groups();
      case DEEP_AND_LONG -> deepAndLong();
    };
  }

  /** Returns a row for each group of claims, from the top left corner down. */
  static Node claims(KnownAnswers.Known known) {
    List<Node> rows = new ArrayList<>();
    for (KnownAnswers claims : KnownAnswers.values()) {
      rows.add(claims.scene(known).translated(0, -1 - rows.size()));
    }
    return Node.group(rows)
        .translated((KnownAnswers.WIDTH - EchoWorld.WIDTH) / 2.0, EchoWorld.HEIGHT / 2.0);
  }

  private static Node randomPrograms() {
    List<Node> tiles = new ArrayList<>();
    for (int seed = 1; seed <= 4; seed++) {
      Shader shader =
          Shader.compile(RandomShader.source(seed))
              .with("knobs", 0.25, 0.5, -0.75, 0.125)
              .with("turns", seed % 4);
      tiles.add(Node.shader(shader, Rect.of(0, 0, 48, 24)).translated(50 * seed - 150, 0));
    }
    return Node.group(tiles);
  }

  private static Node nodes() {
    Shader tiles =
        Shader.compile(
            """
            uniform sampler2D picture;
            vec4 shade(vec2 uv) {
              if (gl_FragCoord.x < 3. && gl_FragCoord.y < 2.) discard;
              vec4 color = texture(picture, 2.5 * uv);
              return vec4(color.rg, 20. * fwidth(uv.x * uv.y) + .2 * cellHash(gl_FragCoord.xy), color.a);
            }""");
    Node node =
        Node.shader(tiles.with("picture", art()).withRepeat("picture"), Rect.of(-32, -16, 32, 16));
    return Node.group(
        node.translated(-80, 60),
        node.scaled(-1, 2).faded(0.6).translated(70, 50),
        node.blended(Blend.ADD).clipped(Circle.of(Point.ORIGIN, 20)).translated(50, 30),
        node.withEffect(Effect.lowResolution(4, Filter.LINEAR)).translated(-60, -50),
        node.withEffect(Effect.blur(2)).translated(60, -50));
  }

  private static Node sprites() {
    Shader ripple = Shader.compile(RIPPLE);
    List<Node> all = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      Sprite sprite = Sprite.of(art()).withFlip(i % 2 == 0, false).withTint(Color.rgb(0xFFC080));
      all.add(
          Node.image(sprite, Point.ORIGIN)
              .withEffect(Effect.shader(ripple.with("glow", 0, i / 20.0, 1, 0.5), i % 3))
              .rotated(0.15 * (i - i % 2))
              .scaled(0.3 + 0.14 * i)
              .translated(i % 5 * 48 - 96, i / 5 * 44 - 66));
    }
    return Node.group(all);
  }

  private static Node groups() {
    Shader ripple = Shader.compile(RIPPLE).with("glow", Color.argb(0x6020FF40));
    Node group =
        Node.group(
            Node.fill(Rect.of(-30.4, -19.7, 3, 8.3), Color.argb(0xA0FF8800)),
            Node.fill(Circle.of(Point.at(9, 4), 18), Color.rgb(0x3080FF)));
    Node once = group.withEffect(Effect.shader(ripple, 4));
    return Node.group(
        once.translated(-70, 50),
        once.withEffect(Effect.shader(ripple, 2)).faded(0.5).translated(70, 50),
        once.rotated(0.7).translated(-70, -40),
        group.withEffect(Effect.shader(ripple, Rect.of(-20, -10, 40, 30))).translated(60, -50));
  }

  /** Near the limits, for the page's small stack and the browser's own compiler. */
  private static Node deepAndLong() {
    var source = new StringBuilder("float f0(float x) { return x; }\n");
    for (int i = 0; i < 20; i++) {
      source.append("float f" + (i + 1) + "(float x) { return f" + i + "(x) * .99; }\n");
    }
    source.append("vec4 shade(vec2 uv) { vec4 color = vec4(0, 0, 0, 1);\n");
    source.append("color.r = " + "abs(.99 * ".repeat(30) + "uv.y" + ")".repeat(30) + ";\n");
    source.append("color.g = color.g * .9 + uv.x * .1;\n".repeat(1500));
    for (int i = 0; i < 44; i++) {
      source.append("if (gl_FragCoord.x > " + i + ".) { color.b += .02; ");
    }
    source.append("color.b += .1 * texture(picture, uv).r;" + "}".repeat(44));
    source.append("color.r = f20(color.r); return color; }");
    Shader shader = Shader.compile("uniform sampler2D picture;\n" + source);
    return Node.shader(shader.with("picture", art()), Rect.of(-32, -8, 32, 8));
  }

  private static Image art() {
    return Image.ofArgb(16, 16, new Random(1).ints(256).map(c -> c | 0x80000000).toArray())
        .region(2, 3, 9, 7);
  }
}
