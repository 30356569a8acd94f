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

  /** The hash of that file, which a launch is spared from working out. */
  private static final String INTER_HASH =
      "d4f2b9e148059a15f014cb0f0b8fea8cd11bfa447dd483bedf1b0adc0e2ba799";

  /** Every font by the hash of its file. None can be freed, so none is made twice. */
  private static final Map<String, Font> LOADED = new HashMap<>();

  private Fonts() {}

  /** Reads a font file, or throws with the reason that it is not one. */
  public static Font decode(byte[] bytes) throws IOException {
    return decode(new FontFile(bytes), PackManifest.hash(bytes));
  }

  private static Font decode(FontFile file, String hash) throws IOException {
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
      Font font = LOADED.get(INTER_HASH);
      if (font != null) {
        return font;
      }
      try (InputStream in = Fonts.class.getResourceAsStream(INTER)) {
        byte[] bytes = requireNonNull(in, "the build left out Inter").readAllBytes();
        return decode(new FontFile(bytes), INTER_HASH);
      } catch (IOException e) {
        throw new UncheckedIOException("The built-in font cannot load: " + e.getMessage(), e);
      }
    }
  }
}
