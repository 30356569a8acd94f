package kinora.engine.assets.internal.tiled;

import java.util.List;
import java.util.Map;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenAssetFile;
import kinora.engine.assets.internal.source.AssetPaths;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code .tiled-project} says of classes and enums. It is equal only to itself, so the
 * tilesets and templates that are cached under it are read again once it is reloaded.
 */
final class TiledProject implements CustomTypes {
  static final TiledProject NONE = new TiledProject(Map.of(), Map.of());

  record ClassKey(String name, Use use) {}

  final Map<ClassKey, CustomClass> classes;
  final Map<String, CustomEnum> enums;

  TiledProject(Map<ClassKey, CustomClass> classes, Map<String, CustomEnum> enums) {
    this.classes = classes;
    this.enums = enums;
  }

  /** Returns the project in the nearest folder at or above a map that has one. */
  static TiledProject of(AssetFile map) {
    List<String> paths =
        ((OpenAssetFile) map)
            .nearestFiles(name -> AssetPaths.fold(name).endsWith(".tiled-project"));
    if (paths.size() > 1) {
      throw new AssetException(
          map.path(),
          "both %s and %s could be its Tiled project; keep only one in that folder"
              .formatted(paths.get(0), paths.get(1)));
    }
    return paths.isEmpty()
        ? NONE
        : map.load(TiledFile.reference(map, paths.get(0)), ProjectReader.DECODER);
  }

  @Override
  public @Nullable CustomClass findClass(String name, Use use) {
    return name.isEmpty() ? null : classes.get(new ClassKey(name, use));
  }

  @Override
  public @Nullable CustomEnum findEnum(String name) {
    return name.isEmpty() ? null : enums.get(name);
  }
}
