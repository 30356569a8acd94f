package kinora.engine.assets.internal.image;

import java.io.IOException;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.filekind.WantedFile;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.platform.AssetPlatform.Pixels;

/** Reads an image whose channels are data. An {@link Image} loses the colour of clear pixels. */
public enum StoredPixels implements AssetDecoder<Pixels> {
  DECODER;

  @Override
  public Pixels decode(AssetFile file) throws IOException {
    return WantedFile.IMAGE.read(file, image -> read(image.bytes()));
  }

  private static Pixels read(byte[] bytes) throws IOException {
    if (PngChunks.isPng(bytes)) {
      return PngReader.stored(bytes);
    } else if (TgaReader.isTga(bytes)) {
      return TgaReader.stored(bytes);
    }
    Image image = ImageDecoder.decode(bytes);
    return new Pixels(image.width(), image.height(), image.toArgb(), false);
  }
}
