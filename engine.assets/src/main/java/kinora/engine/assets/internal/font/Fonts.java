package kinora.engine.assets.internal.font;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import kinora.engine.api.internal.text.FaceList;
import kinora.engine.api.scene.Font;
import org.jspecify.annotations.Nullable;

/** Reads TrueType and OpenType fonts. */
public final class Fonts {
  /** Every font by the hash of its file. None can be freed, so none is made twice. */
  private static final Map<String, Font> LOADED = new HashMap<>();

  private static @Nullable Font builtIn;

  private Fonts() {}

  /** Reads a font file, or throws with the reason that it is not one. */
  public static Font decode(byte[] bytes) throws IOException {
    var file = new FontFile(bytes);
    String hash = hash(bytes);
    synchronized (LOADED) {
      Font font = LOADED.get(hash);
      if (font == null) {
        var characters = new CharacterMap(file, Typeface.glyphCount(file));
        byte[] copy = ShapingCopy.of(file, characters, hash);
        font = FaceList.of(new AwtFace(Typeface.read(file, characters), copy));
        LOADED.put(hash, font);
      }
      return font;
    }
  }

  private static String hash(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every Java runtime has SHA-256", e);
    }
  }

  /** Returns Inter, which this module's jar holds. */
  public static synchronized Font builtIn() {
    if (builtIn == null) {
      try (InputStream in = Fonts.class.getResourceAsStream("Inter-Regular.otf")) {
        builtIn = decode(Objects.requireNonNull(in, "the build left out Inter").readAllBytes());
      } catch (IOException e) {
        throw new UncheckedIOException("The built-in font cannot load: " + e.getMessage(), e);
      }
    }
    return builtIn;
  }
}
