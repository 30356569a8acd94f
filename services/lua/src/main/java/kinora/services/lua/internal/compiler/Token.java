package kinora.services.lua.internal.compiler;

/**
 * A word or symbol of the source.
 *
 * @param kind a keyword or symbol as it is spelt, or one of the constants here
 * @param text a name, a numeral, or a string's content
 * @param shown how a message shows it
 * @param line the line on which it ends
 */
record Token(String kind, String text, String shown, int line) {
  static final String NAME = "<name>";
  static final String NUMBER = "<number>";
  static final String STRING = "<string>";
  static final String END = "<eof>";
}
