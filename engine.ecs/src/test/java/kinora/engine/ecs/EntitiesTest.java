package kinora.engine.ecs;

import static kinora.engine.ecs.Misuse.assertNames;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import kinora.engine.api.Registration;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.ecs.entity.Owner;
import kinora.engine.ecs.entity.Phase;
import kinora.engine.ecs.entity.Query;
import kinora.engine.ecs.entity.Resource;
import kinora.engine.ecs.projection.Order;
import org.junit.jupiter.api.Test;

class EntitiesTest {
  private record Spin(double speed) {}

  private record Pointer(int id) {}

  private record Everything(
      boolean z, byte b, short s, char c, int i, long l, float f, double d, String text) {}

  private final Ecs ecs = Ecs.of(MethodHandles.lookup());
  private final Entities entities = ecs.entities();

  @Test
  void everyKindOfFieldComesBackAsItWent() {
    Everything value =
        new Everything(true, (byte) -3, (short) 300, 'é', -7, Long.MAX_VALUE - 1, 0.1f, -0.0, null);
    assertEquals(value, entities.get(entities.spawn(value), Everything.class));
  }

  @Test
  void despawningByOwnerLooksOnlyAtItsEntities() {
    var comparisons = new AtomicInteger();
    record Counted(int id, AtomicInteger count) {
      @Override
      public boolean equals(Object other) {
        count.incrementAndGet();
        return other instanceof Counted that && that.id == id;
      }

      @Override
      public int hashCode() {
        return id;
      }
    }
    entities.spawnMany(4000, i -> new Owner(new Counted(i / 2, comparisons)));
    for (int id = 0; id < 2000; id++) {
      entities.despawnOwnedBy(new Counted(id, comparisons));
    }
    assertEquals(0, entities.size());
    assertTrue(comparisons.get() <= 3 * 4000, comparisons + " comparisons");
  }

  @Test
  void despawningByOwnerFollowsEveryChangeOfOwner() {
    var random = new Random(5);
    Map<Long, Integer> owners = new TreeMap<>();
    ecs.add(
        EcsSystem.of("shift", Phase.UPDATE)
            .update(Owner.class, (owner, row) -> new Owner(((int) owner.owner() + 1) % 8)));
    for (int step = 0; step < 3000; step++) {
      int owner = random.nextInt(8);
      long some =
          owners.keySet().stream().skip(random.nextInt(owners.size() + 1)).findFirst().orElse(0L);
      switch (some == Entities.NONE ? 0 : random.nextInt(8)) {
        case 0, 1, 2 -> owners.put(entities.spawn(new Owner(owner)), owner);
        case 3 -> {
          entities.set(some, new Owner(owner));
          owners.put(some, owner);
        }
        case 4 -> {
          entities.despawn(some);
          owners.remove(some);
        }
        case 5 -> {
          ecs.frame(0);
          owners.replaceAll((entity, before) -> (before + 1) % 8);
        }
        default -> {
          entities.despawnOwnedBy(owner);
          owners.values().removeIf(each -> each == owner);
        }
      }
      assertEquals(owners.size(), entities.size());
      assertTrue(owners.keySet().stream().allMatch(entities::isAlive));
    }
  }

  @Test
  void staleIdNeverMeansTheNewcomer() {
    long old = entities.spawn(new Spin(1));
    entities.despawn(old);
    long newcomer = entities.spawn(new Spin(2));
    assertEquals(Optional.empty(), entities.find(old, Spin.class));
    entities.despawn(old);
    assertNames(() -> entities.set(old, new Spin(3)), "Spin", "dead");
    assertNames(() -> entities.add(old, new Spin(3)), "Spin", "dead");
    assertEquals(new Spin(2), entities.get(newcomer, Spin.class));
    assertFalse(entities.isAlive(-1) || entities.isAlive(Entities.NONE));
  }

  @Test
  void componentHasANameAndDefaults() {
    long entity = entities.spawn();
    entities.add(entity, Spin.class);
    assertEquals(new Spin(0), entities.get(entity, Spin.class));
    entities.define("Whirl", new Spin(5));
    entities.add(entity, Spin.class);
    entities.add(entity, Transform.class);
    assertEquals(List.of(Transform.IDENTITY, new Spin(5)), entities.componentsOf(entity));
    assertNames(() -> entities.define("Whirl", new Order(0)), "'Whirl'", "Spin");
    assertNames(() -> entities.add(entity, Everything.class), "Everything", "define");
  }

  @Test
  void refusedSpawnLeavesNothing() {
    assertNames(() -> entities.spawn(new Spin(1), new Spin(2)), "Spin");
    assertEquals(0, entities.size());
    assertEquals(List.of(), entities.componentsOf(entities.spawn()));
  }

  @Test
  void refusedSpawnOfManyLeavesNothing() {
    assertNames(() -> entities.spawnMany(-1), "-1");
    assertNames(() -> entities.spawnMany(3, Spin::new, Spin::new), "Spin");
    assertNames(
        () -> entities.spawnMany(99, Order::new, i -> i < 70 ? new Spin(i) : new Owner(i)),
        "Spin",
        "70");
    assertEquals(0, entities.size());
    assertEquals(List.of(), entities.componentsOf(entities.spawn()));
    assertEquals(1, entities.count(Query.of()));
  }

  @Test
  void ownersEntitiesAreDespawnedTogether() {
    entities.spawn(new Owner("wave"));
    long other = entities.spawn(new Owner("boss"));
    ecs.add(
        EcsSystem.of("clear", Phase.UPDATE)
            .run(
                tick -> {
                  entities.spawn(new Owner("wave"));
                  entities.despawnOwnedBy("wave");
                }));
    ecs.frame(0);
    assertArrayEquals(new long[] {other}, entities.select(Query.of()));
  }

  @Test
  void newIdIsUsableAtOnceInsideAPhase() {
    AtomicLong born = new AtomicLong();
    ecs.add(
        EcsSystem.of("spawn", Phase.UPDATE)
            .run(
                tick -> {
                  born.set(entities.spawn(new Spin(1)));
                  entities.set(
                      born.get(), new Spin(entities.get(born.get(), Spin.class).speed() + 1));
                  entities.add(born.get(), new Order(1));
                  entities.set(born.get(), new Order(3));
                  assertEquals(0, entities.count(Query.of(Spin.class)));
                }));
    ecs.frame(0);
    assertEquals(List.of(new Order(3), new Spin(2)), entities.componentsOf(born.get()));
  }

  @Test
  void listenersSeeWholeEntitiesAndMayChangeTheWorld() {
    List<Object> heard = new ArrayList<>();
    entities.onAdded(Spin.class, (entity, spin) -> heard.add(entities.get(entity, Order.class)));
    Registration removed =
        entities.onRemoved(
            Spin.class,
            (entity, spin) -> {
              entities.despawn(entity);
              entities.spawn(new Order(spin.speed() + entities.get(entity, Order.class).value()));
            });
    entities.despawn(entities.spawn(new Spin(1), new Order(2)));
    assertEquals(List.of(new Order(2)), heard);
    assertEquals(List.of(new Order(3)), entities.componentsOf(entities.select(Query.of())[0]));
    removed.remove();
    entities.despawn(entities.spawn(new Spin(1), new Order(2)));
    assertEquals(1, entities.size());
  }

  @Test
  void resourceIsMadeOnceForEachWorld() {
    Resource<List<String>> bag = Resource.madeBy("Bag", ArrayList::new);
    Resource<Integer> score = Resource.of("Score", 0);
    Entities other = Ecs.of(MethodHandles.lookup()).entities();
    entities.resource(bag).add("key");
    entities.setResource(score, 5);
    assertEquals(
        List.of(List.of("key"), 5), List.of(entities.resource(bag), entities.resource(score)));
    assertEquals(List.of(List.of(), 0), List.of(other.resource(bag), other.resource(score)));
    assertNames(() -> entities.resource(Resource.of("Score", "other")), "'Score'");
  }

  @Test
  void enginesNamesAreReserved() {
    for (String name : List.of("Now", "Pointer", "AnimPlayer", "UiCounters")) {
      assertNames(() -> Resource.of(name, 0), name);
    }
    assertNames(() -> entities.spawn(new Pointer(1)), "'Pointer'");
    entities.define("Finger", new Pointer(0));
    assertTrue(entities.has(entities.spawn(new Pointer(1)), Pointer.class));
  }
}
