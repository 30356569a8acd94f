package kinora.engine.assets.internal.tiled;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.filekind.WantedFile;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.MovedFiles;
import kinora.engine.assets.internal.tiled.TextObject.TextStyle;
import kinora.engine.assets.internal.tiled.Tilesets.Found;
import kinora.engine.assets.internal.tilemap.TiledProperties;
import org.jspecify.annotations.Nullable;

/** An object in a file of its own, from which others take all that they do not say themselves. */
record ObjectTemplate(DataValue object, @Nullable Found tile, TiledProperties properties) {
  private static final List<String> SHAPES =
      List.of("polygon", "polyline", "ellipse", "capsule", "point", "text");

  private record TemplateDecoder(TiledProject project) implements AssetDecoder<ObjectTemplate> {
    @Override
    public ObjectTemplate decode(AssetFile file) throws IOException {
      return WantedFile.TEMPLATE.read(
          file, template -> read(new TiledFile(template, project, MapBudget.of("template"))));
    }
  }

  /** Returns the template of an object, if it has one. */
  static @Nullable ObjectTemplate of(DataValue instance, TiledFile file) {
    String reference = instance.get("template").text("");
    return reference.isEmpty()
        ? null
        : MovedFiles.load(file.asset(), reference, new TemplateDecoder(file.project()));
  }

  private static ObjectTemplate read(TiledFile file) throws IOException {
    DataValue root = Tmx.read(file.asset(), "template");
    List<DataValue> objects = root.get("objects").items();
    DataValue object = objects.isEmpty() ? root.get("object") : objects.get(0);
    if (!object.isTable()) {
      throw object.expected("an object");
    }
    if (object.get("template").isPresent()) {
      throw object.get("template").fault("a template cannot have a template; detach it in Tiled");
    }
    DataValue set = root.get("tileset");
    var tilesets =
        new Tilesets(set.isPresent() ? List.of(set) : root.get("tilesets").items(), file);
    // Read once here, so that a fault is blamed on the template and not on a map that uses it.
    ObjectShapes.local(object);
    if (object.get("text").isPresent()) {
      TextStyle.read(object.get("text"));
    }
    return new ObjectTemplate(
        object, tilesets.ofObject(object), file.properties().own(object, file.path()));
  }

  /** Returns an instance's fields, with those that it leaves to this template filled in. */
  DataValue fill(DataValue instance) {
    Map<String, DataValue> fields = new HashMap<>(instance.fields());
    for (String name : List.of("rotation", "opacity", "visible")) {
      fields.put(name, instance.get(name).or(object.get(name)));
    }
    List<String> taken = new ArrayList<>();
    if (instance.get("name").text("").isEmpty()) {
      taken.add("name");
    }
    if (Tmx.className(instance).isEmpty()) {
      taken.addAll(List.of("class", "type"));
    }
    Stream.of("width", "height")
        .filter(name -> instance.get(name).number(0) == 0)
        .forEach(taken::add);
    if (SHAPES.stream()
        .map(instance::get)
        .noneMatch(shape -> shape.isBoolean() ? shape.bool() : shape.isPresent())) {
      taken.addAll(SHAPES);
    }
    taken.forEach(name -> fields.put(name, object.get(name)));
    return DataValue.table(instance.place(), fields);
  }
}
