package kinora.engine.assets.internal.font;

/** The encoding of old Mac fonts, which a linked Java runtime has no charset for. */
final class MacRoman {
  private static final String UPPER_HALF =
      "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø"
          + "¿¡¬√ƒ≈∆«»…\u00A0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uF8FFÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";

  private MacRoman() {}

  static char decode(int code) {
    return code < 0x80 ? (char) code : UPPER_HALF.charAt(code - 0x80);
  }
}
