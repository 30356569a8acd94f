package kinora.engine.assets.map;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.assets.internal.source.NameIndex;

/** Finds the first layer or object with a name or an id, in constant time. */
final class MapIndex {
  final List<MapObject> objects;
  final NameIndex<MapLayer> layersByName = new NameIndex<>();
  final NameIndex<MapObject> objectsByName = new NameIndex<>();
  final Map<Integer, MapObject> objectsById = new HashMap<>();

  MapIndex(List<MapLayer> layers) {
    layers.forEach(outer -> outer.visit(layer -> layersByName.add(layer.name(), layer)));
    objects = layers.stream().flatMap(layer -> layer.objects().stream()).toList();
    for (MapObject object : objects) {
      if (!object.name().isEmpty()) {
        objectsByName.add(object.name(), object);
      }
      // Old files give no ids, and a property that refers to no object holds 0.
      if (object.id() != 0) {
        objectsById.putIfAbsent(object.id(), object);
      }
    }
  }
}
