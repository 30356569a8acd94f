package kinora.engine.assets.internal.image;

import java.io.IOException;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.scene.Image;

/** The decoder of images. It is apart from {@link ImageFile} so that ImageIO loads on first use. */
public enum ImageDecoder implements AssetDecoder<Image> {
  INSTANCE;

  @Override
  public Image decode(AssetFile file) throws IOException {
    return ImageFile.decode(file.bytes());
  }

  @Override
  public boolean refresh(Image current, Image fresh) {
    return ((BitmapImage) current).replace((BitmapImage) fresh);
  }
}
