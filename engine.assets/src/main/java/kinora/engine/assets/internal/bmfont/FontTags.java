package kinora.engine.assets.internal.bmfont;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Steps through the tags of a BMFont in text or XML. An XML parser would not do: tools write such
 * values as {@code letter="<"} and {@code letter="""} unescaped, and names in no stated encoding.
 */
final class FontTags {
  /** How much of a file is looked at to tell whether it is a BMFont. */
  private static final int START_BYTES = 4096;

  /** Any more keys in a tag are passed over. No tool writes half as many. */
  private static final int MAX_KEYS = 48;

  private static final int LONGEST_ENTITY = 10;
  private static final List<String> FIRST_TAGS = List.of("info", "common", "page", "chars", "char");
  private static final Map<String, String> ENTITIES =
      Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'");

  /** A char for each byte. Only values are decoded, each by itself. */
  private final String text;

  private final boolean xml;

  /** For each key of the tag its start and end, and those of its value. */
  private final int[] ranges = new int[4 * MAX_KEYS];

  private int keys;
  private int at;
  private int tagStart;
  private String name = "";
  private boolean closed;

  FontTags(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    byte[] narrow =
        switch (mark) {
          case 0xFFFE -> new String(bytes, UTF_16LE).getBytes(UTF_8);
          case 0xFEFF -> new String(bytes, UTF_16BE).getBytes(UTF_8);
          default -> bytes;
        };
    text = new String(narrow, ISO_8859_1);
    at = text.startsWith("\u00EF\u00BB\u00BF") ? 3 : 0;
    while (at < text.length() && text.charAt(at) <= ' ') {
      at++;
    }
    xml = text.startsWith("<", at);
  }

  static boolean isOne(byte[] bytes) {
    var start = new FontTags(Arrays.copyOf(bytes, Math.min(bytes.length, START_BYTES)));
    return start.next()
        && (start.xml
            ? start.name.equals("font")
            : FIRST_TAGS.contains(start.name) && start.keys > 0);
  }

  /** Moves to the next tag, and returns whether there is one. */
  boolean next() {
    if (!(xml ? findElement() : findLine())) {
      return false;
    }
    tagStart = at;
    skipWord();
    name = text.substring(tagStart, at);
    keys = 0;
    for (skipBlanks(); !endsTag(at); skipBlanks()) {
      readKey();
    }
    return true;
  }

  String name() {
    return name;
  }

  /** Returns the tag's first value for a key, in any letter case. */
  String value(String key, String otherwise) {
    for (int i = 0; i < 4 * keys; i += 4) {
      if (ranges[i + 1] - ranges[i] == key.length()
          && text.regionMatches(true, ranges[i], key, 0, key.length())) {
        String value = decoded(text.substring(ranges[i + 2], ranges[i + 3]));
        return xml && value.indexOf('&') >= 0 ? unescaped(value) : value;
      }
    }
    return otherwise;
  }

  /** Refuses XML that ends before its font does. */
  void checkEnd() throws IOException {
    if (xml && !closed) {
      throw new IOException("the BMFont is cut short: it has no </font>");
    }
  }

  /** Returns an exception that gives the tag's line. */
  IOException fault(String problem) {
    int line = 1;
    for (int i = 0; i < tagStart; i++) {
      char c = text.charAt(i);
      line += c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1)) ? 1 : 0;
    }
    return new IOException("line " + line + ": " + problem);
  }

  private boolean findLine() {
    while (at < text.length() && (text.charAt(at) <= ' ' || text.charAt(at) == '#')) {
      boolean comment = text.charAt(at++) == '#';
      while (comment && !endsTag(at)) {
        at++;
      }
    }
    return at < text.length();
  }

  private boolean findElement() {
    for (at = after("<"); at < text.length(); at = after("<")) {
      closed |= text.startsWith("/font", at);
      if (text.startsWith("!--", at)) {
        at = after("-->");
      } else if ("/?!".indexOf(text.charAt(at)) < 0) {
        return true;
      }
    }
    return false;
  }

  private int after(String mark) {
    int found = text.indexOf(mark, at);
    return found < 0 ? text.length() : found + mark.length();
  }

  /** Reads a key and its value, or passes over a word that is neither. */
  private void readKey() {
    int start = at;
    skipWord();
    int end = at;
    skipBlanks();
    if (!text.startsWith("=", at)) {
      at = Math.max(at, start + 1);
      return;
    }
    at++;
    if (xml) {
      skipBlanks();
    }
    int valueStart = at;
    int valueEnd;
    if (text.startsWith("\"", at) || (xml && text.startsWith("'", at))) {
      valueEnd = closingQuote(valueStart++);
      at = endsValue(valueEnd) ? valueEnd : valueEnd + 1;
    } else {
      while (!endsWord(at)) {
        at++;
      }
      valueEnd = at;
    }
    if (keys < MAX_KEYS) {
      int i = 4 * keys++;
      ranges[i] = start;
      ranges[i + 1] = end;
      ranges[i + 2] = valueStart;
      ranges[i + 3] = valueEnd;
    }
  }

  /** A quote closes a value only where a word ends, so one inside it needs no escape. */
  private int closingQuote(int opening) {
    int end = opening + 1;
    while (!endsValue(end) && !(text.charAt(end) == text.charAt(opening) && endsWord(end + 1))) {
      end++;
    }
    return end;
  }

  private void skipWord() {
    while (!endsWord(at) && text.charAt(at) != '=') {
      at++;
    }
  }

  private void skipBlanks() {
    while (!endsTag(at) && text.charAt(at) <= ' ') {
      at++;
    }
  }

  private boolean endsWord(int index) {
    return endsTag(index) || text.charAt(index) <= ' ' || (xml && text.startsWith("/>", index));
  }

  private boolean endsValue(int index) {
    return xml ? index >= text.length() : endsTag(index);
  }

  private boolean endsTag(int index) {
    if (index >= text.length()) {
      return true;
    }
    char c = text.charAt(index);
    return xml ? c == '>' : c == '\n' || c == '\r';
  }

  private static String decoded(String bytes) {
    for (int i = 0; i < bytes.length(); i++) {
      if (bytes.charAt(i) > Byte.MAX_VALUE) {
        return CodePage.text(bytes.getBytes(ISO_8859_1));
      }
    }
    return bytes;
  }

  /** Expands XML's entities, and leaves an ampersand that starts none. */
  private static String unescaped(String value) {
    var plain = new StringBuilder();
    for (int i = 0; i < value.length(); i++) {
      String meaning = "";
      if (value.charAt(i) == '&') {
        String rest = value.substring(i + 1, Math.min(value.length(), i + LONGEST_ENTITY));
        String entity = rest.substring(0, Math.max(0, rest.indexOf(';')));
        meaning = entity.startsWith("#") ? numbered(entity) : ENTITIES.getOrDefault(entity, "");
        i += meaning.isEmpty() ? 0 : entity.length() + 1;
      }
      if (meaning.isEmpty()) {
        plain.append(value.charAt(i));
      }
      plain.append(meaning);
    }
    return plain.toString();
  }

  private static String numbered(String entity) {
    int radix = entity.startsWith("#x") ? 16 : 10;
    int code = 0;
    for (int i = radix == 16 ? 2 : 1; i < entity.length() && code >= 0; i++) {
      int digit = Character.digit(entity.charAt(i), radix);
      code = digit < 0 ? -1 : code * radix + digit;
    }
    return code > 0 && code <= Character.MAX_CODE_POINT ? new String(Character.toChars(code)) : "";
  }
}
