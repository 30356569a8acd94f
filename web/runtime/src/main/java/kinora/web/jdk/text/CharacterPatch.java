package kinora.web.jdk.text;

import kinora.web.link.Patches;

/** What TeaVM's {@code Character} lacks. */
@Patches("java.lang.Character")
final class CharacterPatch {
  private CharacterPatch() {}

  public static String toString(int codePoint) {
    return new String(Character.toChars(codePoint));
  }
}
