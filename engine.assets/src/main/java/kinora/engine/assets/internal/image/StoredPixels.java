package kinora.engine.assets.internal.image;

import java.io.IOException;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.platform.AssetPlatform.Pixels;

/** Reads an image whose channels are data. An {@link Image} loses the colour of clear pixels. */
public enum StoredPixels implements AssetDecoder<Pixels> {
  DECODER;

  @Override
  public Pixels decode(AssetFile file) throws IOException {
    if (PngChunks.isPng(file.bytes())) {
      return PngReader.stored(file.bytes());
    } else if (TgaReader.isTga(file.bytes())) {
      return TgaReader.stored(file.bytes());
    }
    Image image = ImageDecoder.INSTANCE.decode(file);
    return new Pixels(image.width(), image.height(), image.toArgb(), false);
  }
}
