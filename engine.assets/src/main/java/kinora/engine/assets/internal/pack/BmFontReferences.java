package kinora.engine.assets.internal.pack;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import kinora.engine.assets.internal.bmfont.FontDescription;
import kinora.engine.assets.internal.source.MovedFiles;

/** Finds the pages that a BMFont needs. */
final class BmFontReferences {
  private BmFontReferences() {}

  /** Returns the references of a file for which {@link FontDescription#isOne} holds. */
  static Map<String, String> in(byte[] bytes) throws IOException {
    Map<String, String> found = new LinkedHashMap<>();
    for (String page : FontDescription.read(bytes).pagesInUse()) {
      found.put(page, MovedFiles.ifAbsolute(page));
    }
    return found;
  }
}
