package kinora.engine.assets.internal.tiled;

import java.util.Map;
import kinora.engine.assets.internal.tiled.CustomTypes.CustomClass;
import kinora.engine.assets.internal.tiled.CustomTypes.Use;

/**
 * What one {@code .tiled-project} says of classes and enums. It is equal only to itself, so the
 * tilesets and templates that are cached under it are read again once it is reloaded.
 */
final class ProjectTypes {
  record ClassKey(String name, Use use) {}

  final String path;
  final Map<ClassKey, CustomClass> classes;
  final Map<String, CustomEnum> enums;

  ProjectTypes(String path, Map<ClassKey, CustomClass> classes, Map<String, CustomEnum> enums) {
    this.path = path;
    this.classes = classes;
    this.enums = enums;
  }
}
