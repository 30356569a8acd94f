package kinora.engine.assets.internal.aseprite;

import java.io.IOException;
import java.util.List;
import kinora.engine.assets.internal.source.AssetPaths;
import kinora.engine.assets.internal.source.NameIndex;

/** Decides which layers of a sprite are painted. */
final class LayerChoice {
  private LayerChoice() {}

  /**
   * Returns for each layer whether it shows. With no names, those do that the artist left visible.
   * A named layer or group shows even if it is hidden, a group with what is visible in it.
   */
  static boolean[] shown(List<AsepriteLayer> layers, List<String> names) throws IOException {
    List<AsepriteLayer> art = layers.stream().filter(layer -> !layer.isReference()).toList();
    boolean[] shown = new boolean[layers.size()];
    for (String name : names) {
      String path = AssetPaths.composed(name);
      List<AsepriteLayer> named = art.stream().filter(layer -> isNamed(layer, path)).toList();
      if (named.isEmpty()) {
        throw NameIndex.missing(
            art.stream().map(layer -> layer.name).distinct().toList(), name, "the sprite", "layer");
      }
      named.forEach(layer -> shown[layer.index] = true);
    }
    for (AsepriteLayer layer : art) {
      boolean inShown = layer.group == null ? names.isEmpty() : shown[layer.group.index];
      shown[layer.index] |= inShown && layer.isVisible();
      if (shown[layer.index] && layer.isNovel) {
        throw new IOException(
            "the layer \"%s\" has an unknown kind or blend mode; hide it, or export the sprite as a sheet"
                .formatted(layer.name));
      }
    }
    return shown;
  }

  /** A path is a layer's name, after those of as many of its groups as it takes to tell it. */
  private static boolean isNamed(AsepriteLayer layer, String path) {
    String name = AssetPaths.composed(layer.name);
    return path.equals(name)
        || (layer.group != null
            && path.endsWith("/" + name)
            && isNamed(layer.group, path.substring(0, path.length() - name.length() - 1)));
  }
}
