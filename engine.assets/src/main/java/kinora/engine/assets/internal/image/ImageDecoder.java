package kinora.engine.assets.internal.image;

import java.io.IOException;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.AssetSeam;

/** The decoder of images. It checks and mends a file, and turns upright what the platform reads. */
public enum ImageDecoder implements AssetDecoder<Image> {
  INSTANCE;

  @Override
  public Image decode(AssetFile file) throws IOException {
    byte[] bytes = file.bytes();
    if (PngChunks.isPng(bytes)) {
      PngChunks png = PngChunks.read(bytes);
      return png.orientation()
          .apply(AssetSeam.PLATFORM.decodeImage(png.essentials(), png.transparentSamples()));
    }
    ExifOrientation orientation = JpegHeader.mend(bytes);
    return orientation.apply(AssetSeam.PLATFORM.decodeImage(bytes, new int[0]));
  }

  @Override
  public boolean refresh(Image current, Image fresh) {
    return ((BitmapImage) current).replace((BitmapImage) fresh);
  }
}
