package kinora.engine.assets.internal.data;

/** Names a character for whoever wrote a file, since it may only look right. */
final class Characters {
  private Characters() {}

  static String unexpected(int character, int column) {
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

  static boolean isInvisible(int character) {
    return character != ' '
        && (Character.isSpaceChar(character)
            || Character.isISOControl(character)
            || Character.getType(character) == Character.FORMAT);
  }
}
