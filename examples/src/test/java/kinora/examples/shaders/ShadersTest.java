package kinora.examples.shaders;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Image;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ShadersTest {
  private static final int FUR = 0xFFF58A35;
  private static final int ARCTIC_FUR = 0xFFC8DCF5;
  private static final int OUTLINE = 0xFFFFFF99;
  private static final int INK = 0xFF2A1B35;

  @AutoClose
  private final Headless<Shaders> game =
      Shaders.game(List.of(Shaders.builtInShaders())).backend("software").headless(320, 180);

  /** Returns the picture after some sixtieths of a second. */
  private Image after(int frames) {
    for (int i = 0; i < frames; i++) {
      game.frameWithoutDrawing(1 / 60.0);
    }
    game.frame(0);
    return game.screenshot();
  }

  private static long count(Image picture, int color) {
    return Arrays.stream(picture.toArgb()).filter(argb -> argb == color).count();
  }

  private static Image fox(Image picture, int place) {
    return picture.region(36 + 64 * place, 62, 56, 52);
  }

  @Test
  void eachFoxShowsItsShader() {
    Image start = after(0);
    assertTrue(count(fox(start, 0), -1) > 600);
    assertTrue(count(fox(start, 2), FUR) > 100);
    assertTrue(count(fox(start, 3), ARCTIC_FUR) > 100);
    assertEquals(0, count(fox(start, 3), FUR));

    Image peak = after(126);
    assertTrue(count(fox(peak, 0), FUR) > 100);
    assertTrue(count(fox(peak, 1), OUTLINE) > 100);
    assertEquals(0, count(fox(peak, 2), FUR));
  }

  @Test
  void theWaterMirrorsTheFlash() {
    int flashing = after(0).argb(66, 148) & 0xFF;
    int calm = after(36).argb(66, 148) & 0xFF;
    assertTrue(flashing > calm + 60, "the blue goes from " + flashing + " to " + calm);
  }

  @Test
  void aWipeHidesTheScreenFromTheLeftAndShowsItAgain() {
    game.tap(Key.SPACE);
    Image early = after(25);
    assertEquals(INK, early.argb(5, 5));
    assertNotEquals(INK, early.argb(315, 5));
    assertTrue(count(after(24), INK) > 0.99 * 320 * 180);
    assertEquals(0, count(after(50).region(0, 0, 320, 40), INK));
  }
}
