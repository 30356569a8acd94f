package kinora.engine.assets.internal.pack;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import kinora.engine.api.AssetFile;
import kinora.engine.assets.internal.aseprite.AsepriteFile;
import kinora.engine.assets.internal.source.MovedFiles;

/** Finds the files from which an Aseprite file takes its tiles. */
final class AsepriteReferences {
  private AsepriteReferences() {}

  /** Returns none for a file of another kind: Adobe's swatches also end in {@code .ase}. */
  static Map<String, String> in(AssetFile file) throws IOException {
    Map<String, String> found = new LinkedHashMap<>();
    if (AsepriteFile.recognises(file)) {
      for (String reference : new AsepriteFile(file).references()) {
        found.put(reference, MovedFiles.ifAbsolute(reference));
      }
    }
    return found;
  }
}
