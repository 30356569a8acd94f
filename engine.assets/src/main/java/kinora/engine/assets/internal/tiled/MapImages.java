package kinora.engine.assets.internal.tiled;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.image.ImageDecoder;
import kinora.engine.assets.internal.image.PngReader;
import kinora.engine.assets.internal.source.MovedFiles;
import kinora.engine.assets.internal.source.SizeLimits;

/** Loads the image of a tileset, tile or layer, clearing its transparent colour if it has one. */
final class MapImages {
  /** A repeating image that is narrower is drawn from several copies side by side. */
  private static final int LEAST_REPEATED = 64;

  /** Where a PNG has its width, and then its height. */
  private static final int PNG_SIZE_AT = 16;

  private MapImages() {}

  static boolean isIn(DataValue holder) {
    return holder.get("embedded").isPresent() || !holder.get("image").text("").isEmpty();
  }

  static Image of(DataValue holder, TiledFile file) {
    return repeated(holder, file, false, false);
  }

  /** Returns an image that looks the same as the holder's when both repeat along some axes. */
  static Image repeated(DataValue holder, TiledFile file, boolean across, boolean down) {
    DataValue clear = holder.get("transparentcolor");
    var changes = new Changed(clear.text("").isEmpty() ? 0 : clear.color().argb(), across, down);
    if (holder.get("embedded").isPresent()) {
      return embedded(holder.get("embedded"), changes, file.budget());
    }
    boolean same = changes.clear == 0 && !across && !down;
    return MovedFiles.load(
        file.asset(), holder.get("image").text(), same ? ImageDecoder.INSTANCE : changes);
  }

  /** Reads a PNG in base64, which is how Tiled saves an image that has no file. */
  private static Image embedded(DataValue data, Changed changes, MapBudget budget) {
    try {
      byte[] png = TileIds.base64(data);
      if (png.length < PNG_SIZE_AT + 8
          || !new String(png, PNG_SIZE_AT - 4, 4, US_ASCII).equals("IHDR")) {
        throw data.fault(
            "the embedded image is no PNG; save it as a file, and choose that in Tiled");
      }
      int width = ByteBuffer.wrap(png).getInt(PNG_SIZE_AT);
      int height = ByteBuffer.wrap(png).getInt(PNG_SIZE_AT + 4);
      SizeLimits.checkImage(width, height);
      // Its pixels are held twice while it is decoded, and twice more while it is changed.
      budget.charge(
          16L * Changed.length(width, changes.across) * Changed.length(height, changes.down), data);
      return changes.apply(PngReader.read(png));
    } catch (IllegalArgumentException e) {
      throw new BadValue(data.place(), "the embedded image is not base64; restore the file", e);
    } catch (IOException e) {
      throw new BadValue(data.place(), "in the embedded image, " + e.getMessage(), e);
    }
  }

  private record Changed(int clear, boolean across, boolean down) implements AssetDecoder<Image> {
    @Override
    public Image decode(AssetFile file) throws IOException {
      return apply(file.image(MovedFiles.beside(file.path())));
    }

    Image apply(Image image) throws IOException {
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
