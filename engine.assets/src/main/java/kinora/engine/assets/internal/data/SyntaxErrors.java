package kinora.engine.assets.internal.data;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.List;

/** Words Jackson's errors for whoever wrote the file, naming a character that only looks right. */
final class SyntaxErrors {
  private SyntaxErrors() {}

  static BadValue json(String text, JsonProcessingException e) {
    JsonLocation at = e.getLocation();
    String problem = withoutAdvice(e);
    int line = at == null ? 0 : at.getLineNr();
    if (at != null && problem.startsWith("Unexpected character")) {
      int found = characterAt(lineOf(text, line), at.getColumnNr());
      problem = found < 0x80 ? problem : unexpected(found, at.getColumnNr());
    }
    return new BadValue(FilePosition.root(line), "malformed JSON: " + problem, e);
  }

  static BadValue toml(String text, JsonProcessingException e) {
    JsonLocation at = e.getLocation();
    String problem = withoutAdvice(e);
    int line = at == null ? 0 : at.getLineNr();
    if (at != null && problem.startsWith("Duplicate key")) {
      line = lineBefore(text, at);
      problem = "the key is given twice";
    } else if (at != null) {
      problem = explained(problem, lineOf(text, line), at.getColumnNr());
    }
    return new BadValue(FilePosition.root(line), "malformed TOML: " + problem, e);
  }

  private static String explained(String problem, String line, int column) {
    int found = characterAt(line, column);
    boolean inValue = line.lastIndexOf('=', column - 2) >= 0;
    if (problem.startsWith("Unknown token") && found >= 0) {
      return unexpected(found, column)
          + (isInvisible(found)
              ? "; delete it, or type a plain space"
              : inValue
                  ? "; a value is text in straight quotes, a number such as -0.5, true or false"
                  : "; write key = value, with quotes around a key that has spaces or accents");
    }
    if (problem.startsWith("More data after value") && found >= 0) {
      return unexpected(found, column)
          + ", after the value has ended; check its quotes, or write 1.5 for 1,5";
    }
    if (problem.startsWith("Newline not permitted")) {
      return "the line ends too soon; a closing quote, a bracket or the value is missing";
    }
    if (problem.startsWith("Unknown escape")) {
      return "the backslash at column " + column + " starts no escape; write two for one";
    }
    return problem;
  }

  private static String unexpected(int character, int column) {
    String code = "U+%04X".formatted(character);
    String name;
    if (isInvisible(character)) {
      name = (Character.isSpaceChar(character) ? "special space " : "invisible character ") + code;
    } else {
      name =
          "'" + Character.toString(character) + "'" + (character < 0x80 ? "" : " (" + code + ")");
    }
    return "unexpected " + name + " at column " + column;
  }

  private static boolean isInvisible(int character) {
    return character != ' '
        && (Character.isSpaceChar(character)
            || Character.isISOControl(character)
            || Character.getType(character) == Character.FORMAT);
  }

  /** The parser notices a repeated key only when it meets the next key, or the end. */
  private static int lineBefore(String text, JsonLocation at) {
    List<String> lines = text.lines().limit(at.getLineNr()).toList();
    int line = Math.min(at.getLineNr(), lines.size());
    int column = line < at.getLineNr() ? Integer.MAX_VALUE : at.getColumnNr();
    for (; line > 1; line--, column = Integer.MAX_VALUE) {
      String whole = lines.get(line - 1);
      String before = whole.substring(0, Math.min(whole.length(), column - 1)).strip();
      if (!before.isEmpty() && !before.startsWith("#")) {
        break;
      }
    }
    return line;
  }

  private static String lineOf(String text, int line) {
    return text.lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
  }

  private static int characterAt(String line, int column) {
    return column >= 1 && column <= line.length() ? line.codePointAt(column - 1) : -1;
  }

  /** What follows these marks is advice for programmers who use Jackson. */
  private static String withoutAdvice(JsonProcessingException e) {
    return e.getOriginalMessage()
        .split(" \\(start marker| \\(for |[:;] enable `| \\(not recognized|, from `", 2)[0];
  }
}
