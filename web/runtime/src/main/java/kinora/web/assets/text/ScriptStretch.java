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
   * Splits a range as Unicode's annex 24 advises: what has no script joins the stretch that it is
   * in, and a closing bracket takes the script of its opening one.
   */
  static List<ScriptStretch> split(char[] text, int start, int end) {
    List<ScriptStretch> stretches = new ArrayList<>();
    List<OpenBracket> open = new ArrayList<>();
    String current = COMMON;
    int from = start;
    for (int at = start, c; at < end; at += Character.charCount(c)) {
      c = Character.codePointAt(text, at, end);
      String script = ScriptTable.of(c);
      int bracket = BRACKETS.indexOf(c);
      if (bracket % 2 == 0) {
        open.add(new OpenBracket(bracket, current));
      } else if (bracket > 0) {
        script = close(open, bracket - 1);
      }
      if (!script.equals(COMMON) && !script.equals(current)) {
        if (current.equals(COMMON)) {
          String first = script;
          open.replaceAll(each -> new OpenBracket(each.index, first));
        } else {
          stretches.add(new ScriptStretch(from, at, current));
          from = at;
        }
        current = script;
      }
    }
    stretches.add(new ScriptStretch(from, end, current));
    return stretches;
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
