package kinora.engine.assets.internal.image;

import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.filekind.WantedFile;
import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.AssetSeam;
import kinora.engine.assets.internal.aseprite.AsepriteFile;
import kinora.engine.assets.internal.aseprite.AsepriteImage;
import kinora.engine.assets.internal.platform.AssetPlatform.Pixels;

/** The decoder of images. It tells a file's format by its content, whatever its name. */
public enum ImageDecoder implements AssetDecoder<Image> {
  INSTANCE;

  @Override
  public Image decode(AssetFile file) throws IOException {
    if (AsepriteFile.recognises(file)) {
      return AsepriteImage.read(file);
    }
    return WantedFile.IMAGE.read(file, image -> decode(image.bytes()));
  }

  /** Reads an image that is not a file of its own, such as one in an SVG. */
  public static Image decode(byte[] file) throws IOException {
    byte[] bytes = file;
    if (BmpReader.isBmp(bytes)) {
      var bmp = new BmpReader(bytes);
      bytes = bmp.wrapped();
      if (bytes.length == 0) {
        return bmp.read();
      }
    }
    if (PngChunks.isPng(bytes)) {
      return PngReader.read(bytes);
    }
    if (GifReader.isGif(bytes)) {
      return GifReader.read(bytes);
    }
    if (TgaReader.isTga(bytes)) {
      return TgaReader.read(bytes);
    }
    if (bytes.length == 0) {
      throw new IOException("the file is empty");
    }
    if (!JpegSegments.isJpeg(bytes)) {
      return upright(read(bytes), ExifOrientation.UPRIGHT);
    }
    var jpeg = new JpegSegments(bytes);
    Pixels stored = read(bytes);
    // A decoder makes up what is missing, and warns of that as it does of harmless padding.
    if (stored.warned()
        && !Arrays.equals(stored.argb(), read(jpeg.withFiller.toByteArray()).argb())) {
      throw JpegSegments.damaged("its data ends before its picture does");
    }
    return upright(stored, Objects.requireNonNullElse(jpeg.orientation, ExifOrientation.UPRIGHT));
  }

  private static Pixels read(byte[] bytes) throws IOException {
    return AssetSeam.PLATFORM.decodeImage(bytes);
  }

  private static Image upright(Pixels stored, ExifOrientation orientation) {
    return orientation.upright(stored.width(), stored.height(), stored.argb());
  }

  @Override
  public boolean refresh(Image current, Image fresh) {
    return ((BitmapImage) current).replace((BitmapImage) fresh);
  }
}
