package kinora.engine.assets.internal.image;

import java.io.IOException;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.AssetSeam;
import kinora.engine.assets.internal.platform.AssetPlatform.Pixels;

/** The decoder of images. It checks and mends a file, and turns upright what the platform reads. */
public enum ImageDecoder implements AssetDecoder<Image> {
  INSTANCE;

  @Override
  public Image decode(AssetFile file) throws IOException {
    byte[] bytes = file.bytes();
    if (PngChunks.isPng(bytes)) {
      var png = new PngChunks(bytes);
      return decode(png.essentials.toByteArray(), png.transparentSamples, png.orientation);
    }
    return decode(bytes, new int[0], JpegHeader.mend(bytes));
  }

  private static Image decode(byte[] bytes, int[] transparent, ExifOrientation orientation)
      throws IOException {
    Pixels stored = AssetSeam.PLATFORM.decodeImage(bytes, transparent);
    return orientation.upright(stored.width(), stored.height(), stored.argb());
  }

  @Override
  public boolean refresh(Image current, Image fresh) {
    return ((BitmapImage) current).replace((BitmapImage) fresh);
  }
}
