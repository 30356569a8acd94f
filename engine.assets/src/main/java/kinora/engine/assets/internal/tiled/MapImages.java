package kinora.engine.assets.internal.tiled;

import java.io.IOException;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.image.ImageDecoder;
import kinora.engine.assets.internal.source.MovedFiles;
import kinora.engine.assets.internal.source.SizeLimits;

/** Loads the image of a tileset, tile or layer, clearing its transparent colour if it has one. */
final class MapImages {
  /** A repeating image that is narrower is drawn from several copies side by side. */
  private static final int LEAST_REPEATED = 64;

  private MapImages() {}

  static boolean isIn(DataValue holder) {
    DataValue embedded = holder.get("embedded");
    if (embedded.isPresent()) {
      throw embedded.fault(
          "embedded images are not read; save this one as a file, and choose that in Tiled");
    }
    return !holder.get("image").text("").isEmpty();
  }

  static Image of(DataValue holder, AssetFile file) {
    return repeated(holder, file, false, false);
  }

  /** Returns an image that looks the same as the holder's when both repeat along some axes. */
  static Image repeated(DataValue holder, AssetFile file, boolean across, boolean down) {
    DataValue clear = holder.get("transparentcolor");
    var changes = new Changed(clear.text("").isEmpty() ? 0 : clear.color().argb(), across, down);
    boolean same = changes.clear == 0 && !across && !down;
    return MovedFiles.load(
        file, holder.get("image").text(), same ? ImageDecoder.INSTANCE : changes);
  }

  private record Changed(int clear, boolean across, boolean down) implements AssetDecoder<Image> {
    @Override
    public Image decode(AssetFile file) throws IOException {
      Image image = file.image(MovedFiles.beside(file.path()));
      int width = length(image.width(), across);
      int height = length(image.height(), down);
      if (clear == 0 && width == image.width() && height == image.height()) {
        return image;
      }
      SizeLimits.checkHeap("copying the image", 16L * width * height);
      int[] from = image.toArgb();
      int[] to = new int[width * height];
      for (int i = 0; i < to.length; i++) {
        int pixel = from[i / width % image.height() * image.width() + i % width % image.width()];
        to[i] = pixel == clear ? 0 : pixel;
      }
      return Image.ofArgb(width, height, to);
    }

    private static int length(int own, boolean repeats) {
      return repeats ? (LEAST_REPEATED + own - 1) / own * own : own;
    }
  }
}
