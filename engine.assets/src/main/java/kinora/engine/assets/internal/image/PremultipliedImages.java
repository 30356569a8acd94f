package kinora.engine.assets.internal.image;

import java.io.IOException;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.platform.AssetPlatform.Pixels;

/** The decoder of images whose colours were multiplied by their alpha before they were saved. */
public enum PremultipliedImages implements AssetDecoder<Image> {
  INSTANCE;

  @Override
  public Image decode(AssetFile file) throws IOException {
    if (PngChunks.isPng(file.bytes())) {
      // An Image would multiply them again, and round away the colours of faint pixels.
      Pixels stored = PngReader.stored(file.bytes());
      return divided(stored.width(), stored.height(), stored.argb());
    }
    Image image = ImageDecoder.INSTANCE.decode(file);
    return divided(image.width(), image.height(), image.toArgb());
  }

  private static Image divided(int width, int height, int[] argb) {
    for (int i = 0; i < argb.length; i++) {
      int alpha = argb[i] >>> 24;
      int pixel = alpha << 24;
      for (int shift = 0; alpha > 0 && shift < 24; shift += 8) {
        pixel |= Math.min(255, ((argb[i] >> shift & 0xFF) * 255 + alpha / 2) / alpha) << shift;
      }
      argb[i] = pixel;
    }
    return Image.ofArgb(width, height, argb);
  }
}
