package kinora.engine.app.internal.language;

import java.util.ArrayList;
import java.util.List;

/**
 * Keeps an argument from reordering the sentence around it, with Unicode's directional isolates. An
 * argument that runs the sentence's way throughout cannot, and is left as it is.
 */
final class Isolation {
  static final char LEFT_TO_RIGHT = 0x2066;
  static final char RIGHT_TO_LEFT = 0x2067;

  /** Opens an isolate that takes the direction of its first letter. */
  static final char BY_FIRST_LETTER = 0x2068;

  private static final char CLOSE = 0x2069;

  private final char opener;
  private final StringBuilder text = new StringBuilder();

  /** The isolates that are open: ours, and those of the argument within it. */
  private int open;

  private Isolation(char opener) {
    this.opener = opener;
  }

  /** Returns an argument's runs as they may stand in a sentence of some direction. */
  static List<StyledRun> of(List<StyledRun> runs, char opener, boolean inRightToLeft) {
    if (runs.stream()
        .allMatch(run -> run.text().codePoints().allMatch(c -> fits(c, inRightToLeft)))) {
      return runs;
    }
    return new Isolation(opener).isolate(runs);
  }

  private static boolean fits(int c, boolean inRightToLeft) {
    if (inRightToLeft) {
      return c == ' ' || isOfRightToLeftScript(c);
    }
    boolean control = c == 0x200F || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= CLOSE);
    return !control && !isOfRightToLeftScript(c);
  }

  /** Unicode keeps these blocks for such scripts, so the answer is the same in every version. */
  private static boolean isOfRightToLeftScript(int c) {
    return (c >= 0x590 && c <= 0x8FF)
        || (c >= 0xFB1D && c <= 0xFDFF)
        || (c >= 0xFE70 && c <= 0xFEFE)
        || (c >= 0x10800 && c <= 0x10FFF)
        || (c >= 0x1E800 && c <= 0x1EFFF);
  }

  private List<StyledRun> isolate(List<StyledRun> runs) {
    List<StyledRun> isolated = new ArrayList<>();
    for (StyledRun run : runs) {
      if (run.icon() == null) {
        run.text().chars().forEach(c -> add((char) c));
        isolated.add(new StyledRun(takeText(), null, run.color(), run.bold()));
      } else {
        openOurs();
        isolated.add(new StyledRun(takeText(), null, null, false));
        isolated.add(run);
      }
    }
    closeAll();
    isolated.add(new StyledRun(takeText(), null, null, false));
    return isolated;
  }

  private void add(char c) {
    // The end of a paragraph closes every isolate, so each of them gets its own.
    if (c == '\n' || c == '\r' || (c >= 0x1C && c <= 0x1E) || c == 0x85 || c == 0x2029) {
      closeAll();
      text.append(c);
    } else if (c != CLOSE) {
      openOurs();
      open += c >= LEFT_TO_RIGHT && c <= BY_FIRST_LETTER ? 1 : 0;
      text.append(c);
    } else if (open > 1) {
      open--;
      text.append(c);
    }
  }

  private void openOurs() {
    if (open == 0) {
      open = 1;
      text.append(opener);
    }
  }

  private void closeAll() {
    for (; open > 0; open--) {
      text.append(CLOSE);
    }
  }

  private String takeText() {
    String taken = text.toString();
    text.setLength(0);
    return taken;
  }
}
