package kinora.engine.assets.internal.aseprite;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What one layer has in one frame. Cels that are linked share their art, and are equal.
 *
 * @param lift by how many layers it is moved towards the front: its z-index
 */
record AsepriteCel(AsepriteLayer layer, int x, int y, int opacity, int lift, StoredArt art) {
  /**
   * Rows of pixels or of tiles, as they are stored.
   *
   * @param coding null for pixels
   */
  record StoredArt(
      int columns, int rows, @Nullable TileCoding coding, AsepriteBytes data, boolean compressed) {}

  /** The size of a tile map's cell, and which of its bits say what. */
  record TileCoding(int bytes, int number, int mirrored, int upsideDown, int transposed) {
    static TileCoding read(AsepriteBytes in) throws IOException {
      int bits = in.u16();
      if (bits != 8 && bits != 16 && bits != 32) {
        throw AsepriteBytes.damaged("a tile map has " + bits + " bits to a tile");
      }
      var coding = new TileCoding(bits / 8, in.s32(), in.s32(), in.s32(), in.s32());
      in.skip(10);
      return coding;
    }

    int cell(byte[] row, int column) {
      int cell = 0;
      for (int i = 0; i < bytes; i++) {
        cell |= (row[column * bytes + i] & 0xFF) << 8 * i;
      }
      return cell;
    }

    long tile(int cell) {
      return (cell & number & 0xFFFFFFFFL) >>> Integer.numberOfTrailingZeros(number);
    }
  }
}
