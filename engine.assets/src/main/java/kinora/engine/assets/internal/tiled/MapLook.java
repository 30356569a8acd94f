package kinora.engine.assets.internal.tiled;

import kinora.engine.api.scene.Node;

/** What an object or a layer shows at a time. */
public interface MapLook {
  MapLook NONE = nanos -> Node.empty();

  Node at(long nanos);
}
