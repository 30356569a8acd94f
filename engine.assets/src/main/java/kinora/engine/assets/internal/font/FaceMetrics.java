package kinora.engine.assets.internal.font;

import java.io.IOException;
import java.nio.ByteBuffer;

/** The height of a font's lines, from its own tables and in its own units. None is negative. */
record FaceMetrics(int unitsPerEm, int ascent, int descent, int lineGap) {
  private static final int MOST_UNITS_PER_EM = 16_384;

  /** The bit of OS/2's fsSelection by which a font asks for its typographic metrics. */
  private static final int USE_TYPO_METRICS = 1 << 7;

  FaceMetrics {
    // Font editors let the descender have either sign.
    ascent = Math.max(0, ascent);
    descent = Math.abs(descent);
    lineGap = Math.max(0, lineGap);
  }

  /** Takes the first of the font's several sets of metrics that gives a line any height. */
  static FaceMetrics read(FontFile file) throws IOException {
    ByteBuffer head = file.table("head", 54);
    ByteBuffer hhea = file.table("hhea", 36);
    ByteBuffer os2 = file.tableOrZeros("OS/2", 78);
    int em = head.getChar(18);
    if (em == 0 || em > MOST_UNITS_PER_EM) {
      throw new IOException("it has " + em + " units to the em, and needs from 1 to 16384");
    }
    var typo = new FaceMetrics(em, os2.getShort(68), os2.getShort(70), os2.getShort(72));
    var horizontal = new FaceMetrics(em, hhea.getShort(4), hhea.getShort(6), hhea.getShort(8));
    FaceMetrics[] choices = {
      (os2.getChar(62) & USE_TYPO_METRICS) != 0 ? typo : horizontal,
      horizontal,
      typo,
      new FaceMetrics(em, os2.getShort(74), os2.getShort(76), 0),
      new FaceMetrics(em, head.getShort(42), Math.min(0, head.getShort(38)), 0)
    };
    for (FaceMetrics choice : choices) {
      if (choice.ascent + choice.descent > 0) {
        return choice;
      }
    }
    return new FaceMetrics(em, em - em / 5, em / 5, 0);
  }

  double ems(double units) {
    return units / unitsPerEm;
  }
}
