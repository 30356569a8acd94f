package kinora.engine.api.internal.unicode;

/** The regular order of Korean syllables, which spares each table 800 runs. */
final class Hangul {
  private static final int FIRST_SYLLABLE = 0xAC00;
  private static final int ENDINGS = 28;

  private Hangul() {}

  /** Returns whether a syllable has no final consonant. */
  static boolean isOpenSyllable(int syllable) {
    return (syllable - FIRST_SYLLABLE) % ENDINGS == 0;
  }
}
