package kinora.engine.assets.internal.tiled;

import kinora.engine.api.AssetFile;

/** A map, tileset or template that is being read, under the project of the map. */
record TiledFile(
    AssetFile asset, TiledProject project, PropertyReader properties, MapBudget budget) {

  TiledFile(AssetFile asset, TiledProject project, MapBudget budget) {
    this(asset, project, new PropertyReader(asset, project), budget);
  }

  /** Returns the reference that leads from a file to a path from the root. */
  static String reference(AssetFile from, String path) {
    return "./" + "../".repeat((int) from.path().chars().filter(c -> c == '/').count()) + path;
  }

  String path() {
    return asset.path();
  }
}
