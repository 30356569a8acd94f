package kinora.engine.assets;

import java.io.IOException;
import java.nio.file.Path;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.desktop.DesktopAssets;
import kinora.engine.assets.internal.image.PngWriter;

/** Saves images, such as screenshots, as PNG. */
public final class Png {
  private Png() {}

  /** Returns the bytes of an 8-bit RGBA file that loads as the same pixels. */
  public static byte[] encode(Image image) {
    return PngWriter.write(image);
  }

  /** Writes an image to a file in an existing folder, replacing any file of that name. */
  public static void write(Image image, Path file) throws IOException {
    DesktopAssets.write(file, encode(image));
  }
}
