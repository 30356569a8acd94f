package kinora.engine.ecs.internal.motion;

import java.util.Optional;
import kinora.engine.ecs.internal.store.ComponentTable;

/** What a view needs of the projection that made it. */
public interface ViewHome<T> {
  T itemOf(long entity);

  Optional<T> peer(Object key);

  /** The fields of a component that the projection writes only at birth, a bit for each. */
  long initialOnly(ComponentTable table);

  /** Names the projection and the key, for messages. */
  String describe(long entity);

  /** Called when the view's last motion has ended and it is at rest. It may despawn the entity. */
  void still(LiveView<T> view);
}
