package kinora.engine.assets.internal.aseprite;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The tiles of tile map layers, as they are stored: one above another.
 *
 * @param packed null if they are only in another file
 * @param fileId which of the files that the sprite names that is
 * @param idInFile the tileset's number there
 */
record AsepriteTileset(
    long id,
    String name,
    long count,
    int width,
    int height,
    boolean firstIsEmpty,
    @Nullable AsepriteBytes packed,
    long fileId,
    long idInFile) {

  static AsepriteTileset read(AsepriteBytes in) throws IOException {
    long id = in.u32();
    int flags = in.s32();
    long count = in.u32();
    int width = in.u16();
    int height = in.u16();
    in.skip(16);
    String name = in.text();
    if (width == 0 || height == 0 || count > Integer.MAX_VALUE) {
      throw AsepriteBytes.damaged(
          "a tileset has %s tiles of %s x %s".formatted(count, width, height));
    }
    boolean linked = (flags & 1) != 0;
    long fileId = linked ? in.u32() : -1;
    long idInFile = linked ? in.u32() : -1;
    AsepriteBytes packed = (flags & 2) == 0 ? null : in.part(count == 0 ? 0 : in.u32());
    return new AsepriteTileset(
        id, name, count, width, height, (flags & 4) != 0, packed, fileId, idInFile);
  }

  long pixels() {
    return count * width * height;
  }
}
