package kinora.engine.assets.internal.svg;

import java.io.IOException;
import kinora.engine.assets.internal.data.FilePosition;
import kinora.engine.assets.internal.source.SizeLimits;

/** What one file has used of its limits, together with the drawings that it shows as pictures. */
final class SvgBudget {
  private static final long MOST_ELEMENTS = 100_000;
  private static final long MOST_CHARACTERS = 30_000;
  private static final long MOST_PIXELS = 32L << 20;
  private static final long MOST_FONTS = 64;

  /** A picture that is being decoded exists twice, beside its file. */
  private static final long BYTES_PER_PIXEL = 12;

  private long work;
  private long characters;
  private long pixels;
  private long fonts;

  long work() {
    return work;
  }

  void spendWork(long more) {
    work += more;
    checkWork(work);
  }

  void spendCharacters(long more) {
    characters += more;
    check();
  }

  void spendPixels(long more) {
    pixels += more;
    check();
  }

  void spendFont() {
    fonts++;
    check();
  }

  /** Refuses a file that is past a limit. Call it before taking a failure for an omission. */
  void check() {
    checkWork(work);
    if (characters > MOST_CHARACTERS) {
      throw past("its text is", MOST_CHARACTERS + " characters");
    }
    if (fonts > MOST_FONTS) {
      throw past("it is", MOST_FONTS + " fonts");
    }
    if (pixels > MOST_PIXELS) {
      throw past("its pictures are", MOST_PIXELS + " pixels in all");
    }
    try {
      SizeLimits.checkHeap("decoding its pictures", pixels * BYTES_PER_PIXEL);
    } catch (IOException e) {
      throw FilePosition.root(0).fault(String.valueOf(e.getMessage()));
    }
  }

  static void checkWork(long work) {
    if (work > MOST_ELEMENTS * SvgDocument.ELEMENT) {
      throw past("with its references written out, it is", MOST_ELEMENTS + " elements");
    }
  }

  private static RuntimeException past(String subject, String limit) {
    return FilePosition.root(0).fault(subject + " past the limit of " + limit);
  }
}
