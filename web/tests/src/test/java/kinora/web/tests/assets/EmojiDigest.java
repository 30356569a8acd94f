package kinora.web.tests.assets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.GlyphRun;
import kinora.engine.api.backend.Ink;
import kinora.engine.api.backend.Layer;
import kinora.engine.api.backend.Outline;
import kinora.engine.api.backend.Painter;
import kinora.engine.api.backend.Quad;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;

/** The widths of emoji among letters, and the very pixels that a backend is given for them. */
final class EmojiDigest implements Painter {
  private static final List<String> SAMPLES =
      List.of(
          "🔥 😀🥰😱 🌈",
          "\u2764 \u2764\uFE0F \u2764\uFE0E \u2764\uFE0F\u200D🔥",
          "#1 #\uFE0F\u20E3 1\u20E3",
          "👨\u200D👩\u200D👧 👩🏽\u200D🚀 👍🏿 🏃\u200D\u2640\uFE0F",
          "🇧🇷🇯🇵🇲🇽🇿 🏴\uDB40\uDC67\uDB40\uDC62\uDB40\uDC73\uDB40\uDC63\uDB40\uDC74\uDB40\uDC7F",
          "\u2068Ann\u2069: 💎🏆🪐🫧");

  private final StringBuilder drawn = new StringBuilder();

  private EmojiDigest() {}

  static List<String> of(String name, Font font) {
    List<String> lines = new ArrayList<>();
    for (String sample : SAMPLES) {
      Text plain = Text.of(sample, font, 30);
      Text bold =
          Text.of(Span.of(sample, font.bold(), 17).withOutline(Color.BLACK, 1.5))
              .withDirection(Text.Direction.RIGHT_TO_LEFT);
      var digest = new EmojiDigest();
      Node upright = Node.text(plain, Point.at(-150.3, 0), Color.WHITE);
      Node turned = Node.text(bold, Point.ORIGIN, Color.WHITE).scaled(-2, 2);
      DrawList.of(Node.group(upright, turned), 600, 100).replay(digest);
      lines.add(name + digest.drawn + " widths " + plain.width() + " " + bold.width());
    }
    return lines;
  }

  @Override
  public void image(Quad quad) {
    drawn.append(" picture " + Arrays.hashCode(quad.bitmap().pixels()) + "@" + quad.tx());
  }

  @Override
  public void glyphs(GlyphRun run) {
    drawn.append(" letters " + run.count());
  }

  @Override
  public void path(Outline outline, Ink ink) {
    drawn.append(" path");
  }

  @Override
  public void pushClip(Outline outline) {}

  @Override
  public void popClip() {}

  @Override
  public void pushLayer(Layer layer) {}

  @Override
  public void popLayer() {}
}
