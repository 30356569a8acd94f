package kinora.web.assets.text;

import static kinora.web.assets.text.ScriptTable.COMMON;

import java.util.ArrayList;
import java.util.List;

/** A range of a text that is in one script, and so is shaped as a whole. */
record ScriptStretch(int start, int end, String script) {
  /** Each opening bracket, and then its closing one. */
  private static final String BRACKETS = "()<>[]{}«»‘’“”‹›〈〉《》「」『』【】〔〕〖〗〘〙〚〛";

  private record OpenBracket(int index, String script) {}

  /**
   * Splits a range where the desktop does. What has no script joins the stretch that it is in, and
   * a closing bracket goes by the script of its opening one.
   */
  static List<ScriptStretch> split(char[] text, int start, int end) {
    List<ScriptStretch> stretches = new ArrayList<>();
    List<OpenBracket> open = new ArrayList<>();
    for (int from = start; from < end; from = stretches.get(stretches.size() - 1).end) {
      stretches.add(next(text, from, end, open));
    }
    return stretches;
  }

  private static ScriptStretch next(char[] text, int start, int end, List<OpenBracket> open) {
    String current = COMMON;
    int older = open.size();
    for (int at = start, c; at < end; at += Character.charCount(c)) {
      c = Character.codePointAt(text, at, end);
      int bracket = BRACKETS.indexOf(c);
      boolean closes = bracket % 2 == 1;
      String script = closes ? close(open, bracket - 1) : ScriptTable.of(c);
      older = Math.min(older, open.size());
      if (bracket % 2 == 0) {
        open.add(new OpenBracket(bracket, current));
      } else if (current.equals(COMMON) && !script.equals(COMMON)) {
        current = script;
        open.subList(older, open.size()).replaceAll(each -> new OpenBracket(each.index, script));
      } else if (!script.equals(COMMON) && !script.equals(current)) {
        return new ScriptStretch(start, at, current);
      }
      // The desktop forgets the enclosing bracket too.
      if (closes && !open.isEmpty()) {
        open.remove(open.size() - 1);
        older = Math.min(older, open.size());
      }
    }
    return new ScriptStretch(start, end, current);
  }

  /** Forgets the last bracket of a kind and all that were opened since, and returns its script. */
  private static String close(List<OpenBracket> open, int index) {
    while (!open.isEmpty()) {
      OpenBracket last = open.remove(open.size() - 1);
      if (last.index == index) {
        return last.script;
      }
    }
    return COMMON;
  }
}
