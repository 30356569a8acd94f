package kinora.engine.api.internal.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Text;
import org.junit.jupiter.api.Test;

/** The work of laying text out, counted in the chars that a face is handed. */
class TextCostTest {
  /** Every char is half an em wide, and draws nothing. */
  private static final class CountingFace implements Face {
    long chars;

    @Override
    public String name() {
      return "Counting";
    }

    @Override
    public double ascent() {
      return 0.8;
    }

    @Override
    public double descent() {
      return 0.2;
    }

    @Override
    public double lineGap() {
      return 0;
    }

    @Override
    public Kind kind() {
      return Kind.PLAIN;
    }

    @Override
    public Face bold() {
      return this;
    }

    @Override
    public boolean covers(int codePoint) {
      return true;
    }

    @Override
    public ShapedRun shape(String text, int start, int end, boolean rightToLeft) {
      chars += text.length();
      double[] before = new double[end - start + 1];
      Arrays.setAll(before, i -> i / 2.0);
      return new ShapedRun(
          this, new Glyph[0], new float[0], new float[0], before, before[end - start], false, 1);
    }
  }

  private final CountingFace face = new CountingFace();
  private final Font font = FaceList.of(face);

  @Test
  void aLongParagraphIsShapedLittleMoreThanTwice() {
    for (String paragraph : new String[] {words(200_000), words(200_000).replace(" ", "")}) {
      long chars = count(() -> wrap(paragraph));
      assertTrue(chars < 2.5 * paragraph.length(), chars + " chars");
    }
  }

  @Test
  void aLogThatGrowsIsShapedOnlyInItsNewLine() {
    String log =
        IntStream.range(0, 5000).mapToObj(i -> row(i) + "\n").collect(Collectors.joining());
    for (int i = 1; i <= 3; i++) {
      wrap(log + row(-i));
    }
    long chars = count(() -> wrap(log + row(5000)));
    assertTrue(chars < 3L * row(5000).length(), chars + " chars");
  }

  @Test
  void anEditIsShapedOnlyNearItself() {
    var page = new StringBuilder(words(50_000));
    wrap(page.toString());
    long chars = count(() -> wrap(page.insert(25_000, 'x').toString()));
    assertTrue(chars < 5000, chars + " chars");
  }

  @Test
  void thousandsOfLabelsMadeInEveryFrameStopBeingShaped() {
    Runnable frame = () -> IntStream.range(0, 10_000).forEach(i -> wrap(row(i)));
    frame.run();
    frame.run();
    assertEquals(0, count(frame));
  }

  @Test
  void labelsThatNeverReturnAreNotKeptAndDisplaceNoneThatDo() {
    wrap("Score");
    for (int i = 0; i < 10_000; i++) {
      wrap(row(i));
      assertEquals(0, count(() -> wrap("Score")));
    }
    assertTrue(count(() -> wrap(row(7000))) > 0);
  }

  private long count(Runnable work) {
    long before = face.chars;
    work.run();
    return face.chars - before;
  }

  /** Lays a text out at 60 chars a line. */
  private void wrap(String characters) {
    assertTrue(Text.of(characters, font, 2).wrapped(60).width() <= 60);
  }

  private static String row(int turn) {
    return "Turn " + turn + ": the archer looses an arrow at the troll, and misses by a yard.";
  }

  private static String words(int length) {
    var random = new Random(9);
    var text = new StringBuilder();
    while (text.length() < length) {
      random.ints(1 + random.nextInt(9), 'a', 'z').forEach(text::appendCodePoint);
      text.append(' ');
    }
    return text.toString();
  }
}
