package kinora.engine.assets.internal.font;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import kinora.engine.api.internal.text.FaceList;
import kinora.engine.api.scene.Font;
import kinora.engine.assets.internal.source.PackManifest;

/** Reads TrueType and OpenType fonts. */
public final class Fonts {
  private static final String INTER = "Inter-Regular.otf";

  /**
   * Every font by the hash of its file, and Inter by its name too. None can be freed, so none is
   * made twice.
   */
  private static final Map<String, Font> LOADED = new HashMap<>();

  private Fonts() {}

  /** Reads a font file, or throws with the reason that it is not one. */
  public static Font decode(byte[] bytes) throws IOException {
    var file = new FontFile(bytes);
    String hash = PackManifest.hash(bytes);
    synchronized (LOADED) {
      Font font = LOADED.get(hash);
      if (font == null) {
        font = FaceList.of(new Typeface(file, hash));
        LOADED.put(hash, font);
      }
      return font;
    }
  }

  /** Returns Inter, which this module's jar holds. */
  public static Font builtIn() {
    synchronized (LOADED) {
      if (!LOADED.containsKey(INTER)) {
        try (InputStream in = Fonts.class.getResourceAsStream(INTER)) {
          LOADED.put(INTER, decode(requireNonNull(in, "the build left out Inter").readAllBytes()));
        } catch (IOException e) {
          throw new UncheckedIOException("The built-in font cannot load: " + e.getMessage(), e);
        }
      }
      return requireNonNull(LOADED.get(INTER));
    }
  }
}
