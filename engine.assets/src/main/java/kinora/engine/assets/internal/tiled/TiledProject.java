package kinora.engine.assets.internal.tiled;

import java.util.List;
import java.util.function.Predicate;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenAssetFile;
import kinora.engine.assets.internal.tiled.ProjectTypes.ClassKey;
import org.jspecify.annotations.Nullable;

/** The classes and enums of a map. A folder may have any number of projects. */
record TiledProject(List<ProjectTypes> files) implements CustomTypes {
  /** Returns the types of the projects in the nearest folder at or above a map that has any. */
  static TiledProject of(AssetFile map) {
    List<String> paths = ((OpenAssetFile) map).nearestFiles(".tiled-project");
    return new TiledProject(
        paths.stream()
            .map(path -> map.load(TiledFile.reference(map, path), ProjectReader.DECODER))
            .toList());
  }

  @Override
  public @Nullable CustomClass findClass(String name, Use use) {
    var key = new ClassKey(name, use);
    ProjectTypes file = source(name, each -> each.classes.containsKey(key));
    return file == null ? null : file.classes.get(key);
  }

  @Override
  public @Nullable CustomEnum findEnum(String name) {
    ProjectTypes file = source(name, each -> each.enums.containsKey(name));
    return file == null ? null : file.enums.get(name);
  }

  /** A map does not say which project it was made in, so of two that have a type neither counts. */
  private @Nullable ProjectTypes source(String name, Predicate<ProjectTypes> hasIt) {
    ProjectTypes found = null;
    for (ProjectTypes file : files) {
      if (!name.isEmpty() && hasIt.test(file)) {
        if (found != null) {
          throw new IllegalArgumentException(
              "both %s and %s define \"%s\"; keep only one Tiled project in that folder"
                  .formatted(found.path, file.path, name));
        }
        found = file;
      }
    }
    return found;
  }
}
