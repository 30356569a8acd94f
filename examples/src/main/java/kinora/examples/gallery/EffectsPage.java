package kinora.examples.gallery;

import static kinora.engine.api.shape.Point.ORIGIN;
import static kinora.engine.api.shape.Point.at;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import kinora.engine.api.Host;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Mesh;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;

/** The second page: one picture under each effect, and images that are made while running. */
final class EffectsPage {
  private static final Rect VIEW = Rect.centered(ORIGIN, 266, 140);
  private static final Node SUNSET = sunset();
  private static final Image GREENS =
      Image.ofArgb(4, 1, new int[] {0xFF081820, 0xFF346856, 0xFF88C070, 0xFFE0F8D0});

  private EffectsPage() {}

  static Page of(Host host, Font font, Sketch sketch) {
    Node sign = Node.text(Text.of("Kinora", font, 64).centered(), ORIGIN, Theme.TEXT);
    Image postcard = host.render(SUNSET, VIEW, 266, 140);
    return new Page(
        "Effects, meshes and live images",
        List.of(
            scenery("Blur", "any radius, one cost", t -> Effect.blur(4 + 3 * StrictMath.sin(t))),
            Card.moving("Bloom", "a glow from what is bright", t -> neon(font, t)),
            Card.moving("Drop shadow", "of any node", t -> shadowed(sign, t)),
            scenery(
                "Color matrix", "here, saturation", t -> Effect.saturation(0.5 - 0.5 * wave(t))),
            scenery("Palette", "brightness to color", t -> Effect.palette(GREENS)),
            scenery("Mask", "by another node's alpha", t -> Effect.mask(spotlight(sign, t))),
            scenery("Displacement", "haze and ripples", t -> Effect.displacement(ripple(t), 4)),
            scenery(
                "Low resolution",
                "drawn small, enlarged",
                t -> Effect.lowResolution(6, Filter.NEAREST)),
            Card.moving("Render to image", "made once, drawn often", t -> cards(postcard, t)),
            Card.moving("Mesh", "a bent image and a trail", t -> flag(postcard, t)),
            new Card("Mutable image", "a region at a time", m -> sketch.node()),
            Card.moving("Added color", "a hit flash, with no layer", ImageExhibits::flashes)));
  }

  private static Card scenery(String title, String caption, DoubleFunction<Effect> effect) {
    return Card.moving(
        title, caption, t -> SUNSET.withEffect(effect.apply(t)).clipped(VIEW.rounded(8)));
  }

  private static double wave(double time) {
    return StrictMath.sin(1.2 * time + 1);
  }

  private static Node sunset() {
    List<Node> nodes = new ArrayList<>();
    Paint sky = Gradient.linear(at(0, -30), at(0, 80), Theme.AMBER, Theme.ROSE, Theme.VIOLET);
    nodes.add(Node.fill(Rect.centered(ORIGIN, 310, 184), sky));
    nodes.add(Node.fill(Circle.of(at(30, 14), 30), Color.rgb(0xFFF3C8)));
    for (int i = 0; i < 7; i++) {
      double x = -120 + 41 * i;
      Polygon peak = Polygon.of(at(x - 46, -30), at(x, -8 + 37 * i % 41), at(x + 46, -30));
      nodes.add(Node.fill(peak, Theme.LINE.mix(Theme.VIOLET, i % 2 * 0.25)));
    }
    nodes.add(Node.fill(Rect.of(-155, -92, 155, -30), Color.rgb(0x1B4F7A)));
    for (int i = 0; i < 4; i++) {
      Segment glint = Segment.of(at(2 + 6 * i, -38 - 8 * i), at(58 - 6 * i, -38 - 8 * i));
      nodes.add(Node.stroke(glint, Theme.AMBER, 2.5));
    }
    return Node.group(nodes);
  }

  private static Node neon(Font font, double time) {
    return Node.group(
            Node.stroke(Rect.centered(ORIGIN, 200, 84).rounded(24), Theme.SKY, 4),
            Node.text(Text.of("OPEN", font, 50).centered(), ORIGIN, Theme.ROSE))
        .withEffect(Effect.bloom(8, 0.3, 1.6 + 0.4 * wave(time)));
  }

  private static Node shadowed(Node sign, double time) {
    Effect shadow = Effect.dropShadow(6 * wave(time), -7, 3, Color.BLACK.withAlpha(0.7));
    return Node.group(Node.fill(VIEW.rounded(8), Theme.VIOLET), sign.withEffect(shadow));
  }

  private static Node spotlight(Node sign, double time) {
    Circle lamp = Circle.of(at(70 * wave(time), 0), 70);
    return Node.group(Node.fill(lamp, Gradient.radial(lamp, Color.WHITE, Color.TRANSPARENT)), sign);
  }

  private static Node ripple(double time) {
    double y = 8 * time % 16;
    Gradient bands =
        Gradient.linear(at(0, y), at(0, y + 8), Color.rgb(0x308000), Color.rgb(0xD08000));
    return Node.fill(VIEW, bands.withSpread(Gradient.Spread.REFLECT));
  }

  private static Node cards(Image postcard, double time) {
    List<Node> fan = new ArrayList<>();
    for (int i = -2; i <= 2; i++) {
      Rect face = Rect.centered(at(0, 150), 96, 60);
      Node card = Node.group(Node.stroke(face, Theme.TEXT, 6), Node.image(postcard, face));
      fan.add(card.rotated(-i * (0.22 + 0.03 * wave(time))).translated(0, -134));
    }
    return Node.group(fan);
  }

  private static Node flag(Image postcard, double time) {
    int vertices = 2 * 33;
    double[] cloth = new double[2 * vertices];
    double[] uv = new double[2 * vertices];
    double[] trail = new double[2 * vertices];
    int[] shade = new int[vertices];
    int[] fade = new int[vertices];
    for (int i = 0; i < vertices; i++) {
      double along = (i >> 1) / 32.0;
      double phase = 9 * along - 3 * time;
      cloth[2 * i] = -90 + 180 * along;
      cloth[2 * i + 1] = 60 - 84 * (i & 1) + 8 * along * StrictMath.sin(phase);
      uv[2 * i] = along;
      uv[2 * i + 1] = i & 1;
      shade[i] = Color.WHITE.mix(Color.BLACK, 0.2 + 0.2 * StrictMath.cos(phase)).argb();
      trail[2 * i] = -130 + 260 * along;
      trail[2 * i + 1] = -54 + 8 * StrictMath.sin(phase) + 12 * along * ((i & 1) - 0.5);
      fade[i] = Theme.SKY.mix(Theme.MINT, along).withAlpha(along).argb();
    }
    return Node.group(
        Node.mesh(Mesh.strip(cloth).withColors(shade).withTexture(postcard, uv)),
        Node.mesh(Mesh.strip(trail).withColors(fade)));
  }
}
