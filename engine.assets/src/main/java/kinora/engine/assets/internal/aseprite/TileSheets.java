package kinora.engine.assets.internal.aseprite;

import java.io.IOException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import kinora.engine.api.AssetFile;
import kinora.engine.assets.internal.source.MovedFiles;

/** Finds the tilesets that a sprite uses, in its own file or another, and unpacks each once. */
final class TileSheets {
  private final AssetFile file;
  private final AsepriteFile sprite;
  private final PaintBudget budget;
  private final Map<Long, AsepriteTileset> found = new HashMap<>();

  /** Several ids may be links to one tileset of another file. */
  private final IdentityHashMap<AsepriteTileset, byte[]> unpacked = new IdentityHashMap<>();

  TileSheets(AssetFile file, AsepriteFile sprite, PaintBudget budget) {
    this.file = file;
    this.sprite = sprite;
    this.budget = budget;
  }

  /** Returns a layer's tileset, which holds its tiles. */
  AsepriteTileset of(AsepriteLayer layer) throws IOException {
    AsepriteTileset tiles = found.get(layer.tileset);
    if (tiles == null) {
      tiles = sprite.tilesets.get(layer.tileset);
      if (tiles == null) {
        throw AsepriteBytes.damaged("the layer \"" + layer.name + "\" has tiles but no tileset");
      }
      tiles = tiles.packed() != null ? tiles : linked(tiles);
      budget.keep(tiles.pixels());
      found.put(layer.tileset, tiles);
    }
    return tiles;
  }

  private AsepriteTileset linked(AsepriteTileset link) throws IOException {
    String reference = sprite.files.get(link.fileId());
    if (reference == null) {
      throw AsepriteBytes.damaged("the tileset \"" + link.name() + "\" has no tiles and no file");
    }
    AsepriteFile other = MovedFiles.load(file, reference, AsepriteFile.DECODER);
    AsepriteTileset tiles = other.tilesets.get(link.idInFile());
    if (tiles == null || tiles.packed() == null) {
      throw new IOException(
          "the tileset \"%s\" is to be number %s of %s, which holds no such tiles; link it again"
              .formatted(link.name(), link.idInFile(), reference));
    }
    if (other.header.pixelBytes() != sprite.header.pixelBytes()) {
      throw new IOException(
          "the tileset \"%s\" is in %s, which has another colour mode; give both the same"
              .formatted(link.name(), reference));
    }
    return tiles;
  }

  /** Returns the pixels of a layer's tiles, in the sprite's colour mode. */
  byte[] pixels(AsepriteLayer layer) throws IOException {
    AsepriteTileset tiles = of(layer);
    byte[] pixels = unpacked.get(tiles);
    if (pixels == null) {
      pixels = new byte[(int) tiles.pixels() * sprite.header.pixelBytes()];
      try (var rows = new PackedRows(Objects.requireNonNull(tiles.packed()), true)) {
        rows.fill(pixels);
      }
      unpacked.put(tiles, pixels);
    }
    return pixels;
  }
}
