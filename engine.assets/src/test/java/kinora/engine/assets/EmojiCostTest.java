package kinora.engine.assets;

import static kinora.engine.assets.ColorFonts.FLAME;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.internal.lowering.Lowering;
import kinora.engine.api.internal.lowering.Viewport;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.font.Fonts;
import org.junit.jupiter.api.Test;

/** How often colour glyphs are painted, counted by the bitmaps that a backend is given. */
class EmojiCostTest {
  private final Lowering lowering = new Lowering();
  private final Font font = Fonts.decode(ColorFonts.layered(ColorFonts.TEXT).bytes());

  EmojiCostTest() throws IOException {}

  @Test
  void whatIsOnTheScreenIsKeptHoweverMuchItIs() {
    // Each colour makes a bitmap of its own, of a million pixels.
    Text huge = Text.of(FLAME, font, 2000);
    Node screen =
        Node.group(
            IntStream.range(0, 10)
                .mapToObj(i -> Node.text(huge, Point.ORIGIN, Color.rgb(i)))
                .toArray(Node[]::new));
    Set<Bitmap> first = bitmaps(screen);
    assertEquals(10, first.size());
    assertEquals(first, bitmaps(screen));

    bitmaps(Node.empty());
    Set<Bitmap> later = bitmaps(screen);
    assertFalse(later.containsAll(first), "the oldest are dropped once they are out of sight");
    assertFalse(Collections.disjoint(first, later));
  }

  @Test
  void aTweenOfAnOutlinedEmojisSizeSeldomPaints() {
    Set<Bitmap> all = new HashSet<>();
    for (int frame = 0; frame < 60; frame++) {
      Span span = Span.of(FLAME, font, 150 + frame / 2.0).withOutline(Color.BLACK, 6);
      all.addAll(bitmaps(Node.text(Text.of(span), Point.ORIGIN, Color.WHITE)));
    }
    assertTrue(all.size() <= 6, all.size() + " bitmaps");
  }

  private Set<Bitmap> bitmaps(Node scene) {
    var drawn = new DrawnText();
    lowering.lower(scene, Viewport.centered(600, 600), Filter.LINEAR).replay(drawn);
    return drawn.bitmaps();
  }
}
