package kinora.engine.assets.internal.tiled;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenAssetFile;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Json;
import kinora.engine.assets.internal.source.AssetPaths;
import kinora.engine.assets.internal.source.MovedFiles;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.tiled.ProjectTypes.ClassKey;
import kinora.engine.assets.internal.tilemap.ShapeLabel;
import org.jspecify.annotations.Nullable;

/** Reads the classes of a project, each after those that it holds, in whatever order they come. */
final class ProjectReader implements CustomTypes {
  static final AssetDecoder<ProjectTypes> DECODER = ProjectReader::read;

  private record Definition(String name, DataValue source, List<DataValue> members) {}

  /** Adds the classes that a project before Tiled 1.9 keeps in a file of their own. */
  private record ObjectTypes(ProjectTypes project) implements AssetDecoder<ProjectTypes> {
    @Override
    public ProjectTypes decode(AssetFile file) throws IOException {
      var reader = new ProjectReader(file, project);
      for (DataValue type : Tmx.readObjectTypes(file)) {
        reader.define(type, "properties", List.of(Use.OBJECT, Use.TILE));
      }
      return reader.finish();
    }
  }

  private final AssetFile file;
  private final String projectPath;
  private final Map<ClassKey, CustomClass> classes;
  private final Map<String, CustomEnum> enums;
  private final List<Definition> definitions = new ArrayList<>();

  // These three know a class by its place among the definitions.
  private final Map<ClassKey, Integer> places = new HashMap<>();
  private final Map<Integer, CustomClass> finished = new HashMap<>();
  private final Set<Integer> begun = new HashSet<>();

  private int size;

  private ProjectReader(AssetFile file, ProjectTypes base) {
    this.file = file;
    projectPath = base.path;
    classes = new HashMap<>(base.classes);
    enums = new HashMap<>(base.enums);
  }

  private static ProjectTypes read(AssetFile file) throws IOException {
    DataValue root = Json.read(file.text(), Json.Kind.DATA);
    if (!root.isTable()) {
      throw root.expected("a Tiled project");
    }
    var reader = new ProjectReader(file, new ProjectTypes(file.path(), Map.of(), Map.of()));
    for (DataValue type : root.get("propertyTypes").items()) {
      String kind = type.get("type").text("");
      if (kind.equals("class")) {
        reader.define(type, "members", uses(type.get("useAs")));
      } else if (kind.equals("enum") || kind.isEmpty()) {
        reader.enums.putIfAbsent(type.get("name").text(""), new CustomEnum(type));
      }
    }
    ProjectTypes project = reader.finish();
    String more = root.get("objectTypesFile").text("");
    if (more.isEmpty()) {
      return project;
    }
    // Tiled opens such a project too, and a game that needs no defaults may leave the file out.
    if (!exists(file, MovedFiles.ifAbsolute(more))) {
      file.warn(
          "the defaults of its object types are unknown, as \"%s\" is not among the assets; put it there, or save the project in Tiled 1.9 or later"
              .formatted(more));
      return project;
    }
    return MovedFiles.load(file, more, new ObjectTypes(project));
  }

  /** Looks in a way that hot reload repeats. Another letter case counts, for a load to refuse. */
  private static boolean exists(AssetFile from, String reference) {
    String path;
    try {
      path = from.resolve(reference);
    } catch (AssetException outside) {
      return false;
    }
    int start = path.lastIndexOf('/') + 1;
    String name = AssetPaths.fold(path.substring(start));
    return !((OpenAssetFile) from)
        .filesIn(path.substring(0, start), each -> AssetPaths.fold(each).equals(name))
        .isEmpty();
  }

  /** Before a class had uses, it was only the type of properties. */
  private static List<Use> uses(DataValue useAs) {
    if (!useAs.isPresent()) {
      return List.of(Use.PROPERTY);
    }
    List<String> words = useAs.items().stream().map(DataValue::text).toList();
    List<Use> uses = new ArrayList<>(List.of(Use.values()));
    uses.removeIf(use -> !words.contains(use.word()));
    return uses;
  }

  private void define(DataValue type, String membersField, List<Use> uses) {
    String name = type.get("name").text("");
    uses.forEach(use -> places.putIfAbsent(new ClassKey(name, use), definitions.size()));
    definitions.add(new Definition(name, type, type.get(membersField).items()));
  }

  private ProjectTypes finish() {
    // In the file's order, so that the same fault is always the one found.
    for (int place = 0; place < definitions.size(); place++) {
      resolve(place);
    }
    places.forEach((key, place) -> classes.put(key, resolve(place)));
    return new ProjectTypes(projectPath, classes, enums);
  }

  private CustomClass resolve(int place) {
    CustomClass known = finished.get(place);
    if (known != null) {
      return known;
    }
    Definition type = definitions.get(place);
    if (!begun.add(place)) {
      throw type.source.fault(
          "class \"" + type.name + "\" holds itself; remove the member that leads back to it");
    }
    PropertyReader.checkDepth(begun.size(), type.source);
    List<DataValue> members = new ArrayList<>(type.members);
    members.removeIf(ProjectReader::isBlankCollision);
    CustomClass made =
        new PropertyReader(file, this)
            .defineClass(members, "class \"" + type.name + "\" of " + file.path());
    size += made.size();
    if (size > SizeLimits.VALUES) {
      throw type.source.fault(PropertyReader.TOO_MANY);
    }
    begun.remove(place);
    finished.put(place, made);
    return made;
  }

  /** A class that offers the property and leaves it empty says nothing about collision. */
  private static boolean isBlankCollision(DataValue member) {
    DataValue value = member.get("value");
    return member.get("name").text().equals(ShapeLabel.COLLISION)
        && (!value.isPresent() || (value.isText() && value.text().isEmpty()));
  }

  @Override
  public @Nullable CustomClass findClass(String name, Use use) {
    var key = new ClassKey(name, use);
    Integer place = name.isEmpty() ? null : places.get(key);
    return place == null ? classes.get(key) : resolve(place);
  }

  @Override
  public @Nullable CustomEnum findEnum(String name) {
    return name.isEmpty() ? null : enums.get(name);
  }
}
