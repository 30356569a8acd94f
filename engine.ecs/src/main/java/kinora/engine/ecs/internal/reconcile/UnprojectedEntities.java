package kinora.engine.ecs.internal.reconcile;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import kinora.engine.api.Registration;
import kinora.engine.ecs.internal.motion.LiveView;
import kinora.engine.ecs.internal.motion.ViewHome;
import kinora.engine.ecs.internal.store.ComponentTable;
import kinora.engine.ecs.internal.store.EntitySlots;

/** The home of entities that no projection made, and the keys that extensions gave them. */
final class UnprojectedEntities implements ViewHome<Object> {
  private record Address(String name, Object key) {}

  private final ViewDirectory directory;
  private final Map<String, Map<Object, Long>> byName = new HashMap<>();
  private final Map<Long, Address> addresses = new HashMap<>();

  UnprojectedEntities(ViewDirectory directory) {
    this.directory = directory;
  }

  @SuppressWarnings("ReferenceEquality") // A later registration of the same key is another's.
  Registration register(String name, Object key, long entity) {
    if (addresses.containsKey(entity) || named(name).containsKey(key)) {
      throw new IllegalArgumentException(
          "Cannot give %s the key '%s' of '%s': the entity has a key, or the key an entity"
              .formatted(EntitySlots.describe(entity), key, name));
    }
    Address address = new Address(name, key);
    byName.computeIfAbsent(name, unused -> new LinkedHashMap<>()).put(key, entity);
    addresses.put(entity, address);
    directory.membership++;
    return () -> {
      if (addresses.get(entity) == address) {
        forget(entity);
      }
    };
  }

  void forget(long entity) {
    Address address = addresses.isEmpty() ? null : addresses.remove(entity);
    if (address != null) {
      named(address.name).remove(address.key);
      directory.membership++;
    }
  }

  boolean knows(String name) {
    return byName.containsKey(name);
  }

  /** The entities by key, in the order of their registration. */
  Map<Object, Long> named(String name) {
    return byName.getOrDefault(name, Map.of());
  }

  Optional<Object> keyOf(long entity) {
    return Optional.ofNullable(addresses.get(entity)).map(address -> address.key);
  }

  @Override
  public Object itemOf(long entity) {
    throw new IllegalStateException(
        "No projection made " + describe(entity) + ", so it has no item");
  }

  @Override
  public Optional<Object> peer(Object key) {
    return Optional.empty();
  }

  @Override
  public long initialOnly(ComponentTable table) {
    return 0;
  }

  @Override
  public String describe(long entity) {
    return EntitySlots.describe(entity)
        + keyOf(entity).map(key -> ", key '" + key + "'").orElse("");
  }

  @Override
  public void still(LiveView<Object> view) {}
}
