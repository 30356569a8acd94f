package kinora.engine.ecs;

import static kinora.engine.ecs.Misuse.assertNames;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import kinora.engine.api.Registration;
import kinora.engine.core.math.Easing;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Owner;
import kinora.engine.ecs.entity.Phase;
import kinora.engine.ecs.projection.Driver;
import kinora.engine.ecs.projection.Hidden;
import kinora.engine.ecs.projection.Layers;
import kinora.engine.ecs.projection.Layers.Sort;
import kinora.engine.ecs.projection.Projection;
import org.junit.jupiter.api.Test;

class OperationsTest extends Board {
  private final Item a = new Item("a", 10);
  private final Item b = new Item("b", 20);

  @Test
  void mountAndUnmountPlayHooksAndSayWhy() {
    model.commit(List.of(a));
    ecs.add(animated());
    projections.mount("board", List.of("items"));
    assertEquals(0, opacity(entity("a")));
    ecs.frame(1);
    long owned = entities.spawn(new Owner("board"));
    projections.unmount("board");
    ecs.frame(0.5);
    assertTrue(projections.isActive("board") && entities.isAlive(owned));
    ecs.frame(0.5);
    assertFalse(projections.isActive("board"));
    assertEquals(0, entities.size());
    assertEquals(List.of("enter a MOUNT", "exit a MOUNT"), log);
  }

  @Test
  void unknownNameOrLayerMountsNothing() {
    model.commit(List.of(a));
    ecs.add(plain());
    ecs.add(plain("sky").layer("clouds"));
    assertNames(() -> projections.mount("board", List.of("items", "nope")), "'nope'");
    assertNames(() -> projections.mount("board", List.of("items", "sky")), "'sky'", "'clouds'");
    assertNames(() -> projections.unmount("board"), "'board'");
    ecs.frame(0);
    assertEquals(0, entities.size());
  }

  @Test
  void layersInUseCannotBeDropped() {
    start(plain(), a);
    assertNames(() -> projections.setLayers(Layers.of("items")), "'items'", "'lifted'");
    assertNames(() -> Layers.of("a", "a"), "'a'");
    assertNames(() -> Layers.of("a").sorted("b", Sort.Y), "'b'");
  }

  @Test
  void sharedProjectionStaysWhileAnySceneHasIt() {
    start(animated(), a);
    long entity = entity("a");
    projections.mount("shop", List.of("items"));
    projections.unmount("board");
    assertFalse(projections.isActive("board"));
    assertEquals(entity, entity("a"));
    assertEquals(List.of(), log);
  }

  @Test
  void mountFromASystemWaitsForTheReconcile() {
    model.commit(List.of(a));
    ecs.add(plain());
    ecs.add(
        EcsSystem.of("open", Phase.UPDATE)
            .run(tick -> projections.mount("board", List.of("items"))));
    ecs.beginFrame(0);
    ecs.step(0);
    assertEquals(0, entities.size());
    ecs.endFrame();
    assertEquals(1, entities.size());
  }

  @Test
  void lookUpsFollowTheModelsOrder() {
    Projection<Item> items = animated();
    start(items, a, b, new Item("c", 0));
    commit(b, a);
    assertArrayEquals(new long[] {entity("b"), entity("a")}, projections.entitiesOf("items"));
    assertEquals(Optional.of("b"), projections.keyOf(entity("b")));
    assertEquals(Optional.of(b), projections.itemOf(items, entity("b")));
    assertEquals(Optional.empty(), projections.itemOf(plain("other"), entity("b")));
  }

  @Test
  void heldSceneIsKeptUpToDateAndShownWithEnter() {
    model.commit(List.of(a, b));
    ecs.add(animated());
    projections.hold("board", List.of("items"));
    long entity = entity("a");
    commit(new Item("a", 30));
    assertTrue(entities.has(entity, Hidden.class));
    assertEquals(30, x(entity));
    assertEquals(1, entities.size());
    assertFalse(projections.isActive("board"));
    assertEquals(List.of(), log);
    projections.show("board");
    assertEquals(entity, entity("a"));
    assertFalse(entities.has(entity, Hidden.class));
    assertEquals(List.of("enter a MOUNT"), log);
  }

  @Test
  void mutedFieldsAreLeftAloneThenSettle() {
    start(animated(), a);
    long entity = entity("a");
    commit(new Item("a", 20));
    Registration mute = projections.mute(entity, Transform.POSITION);
    entities.set(entity, Transform.at(-7, -7));
    ecs.frame(0.5);
    commit(new Item("a", 30, 2, false));
    ecs.frame(2);
    assertEquals(-7, x(entity));
    assertEquals(2, entities.get(entity, Rank.class).value());
    mute.remove();
    ecs.frame(0.1);
    assertTrue(x(entity) > -7 && x(entity) < 30);
    ecs.frame(0.25);
    assertEquals(Transform.at(30, 0), entities.get(entity, Transform.class));
  }

  @Test
  void releasingTwiceOrAfterDespawnIsSafe() {
    start(plain(), a);
    long entity = entity("a");
    Registration first = projections.mute(entity, Transform.X);
    Registration second = projections.mute(entity, Transform.X);
    first.remove();
    first.remove();
    commit(new Item("a", 30));
    assertEquals(10, x(entity));
    commit();
    commit(b);
    second.remove();
    assertEquals(20, x(entity("b")));
  }

  @Test
  void loweringWaitsForMotionsToEnd() {
    start(animated(), a);
    long entity = entity("a");
    projections.lift(entity, true);
    assertEquals("lifted", layer(entity));
    commit(new Item("a", 20));
    ecs.frame(2);
    assertEquals("lifted", layer(entity));
    commit(new Item("a", 30));
    projections.lift(entity, false);
    ecs.frame(0.5);
    assertEquals("lifted", layer(entity));
    ecs.frame(0.5);
    assertEquals("items", layer(entity));
    assertNames(() -> projections.lift(entities.spawn(), true), "lift layer");
  }

  @Test
  void featureIsAddedWholeOrNotAtAllAndRemovedWhole() {
    EcsSystem count = EcsSystem.of("count", Phase.SYNC).run(tick -> log.add("count"));
    assertNames(() -> ecs.add(Feature.of("board").with(plain()).with(count, count)), "'count'");
    Feature feature = Feature.of("board").with(plain()).with(count);
    Registration added = ecs.add(feature);
    projections.mount("board", feature.projectionNames());
    commit(a);
    added.remove();
    commit(a, b);
    assertEquals(0, entities.size());
    assertEquals(List.of("count"), log);
  }

  @Test
  void membershipMovesOnlyWhenViewsJoinOrLeave() {
    start(plain(), a);
    long version = extensions.membershipVersion();
    commit(new Item("a", 11));
    assertEquals(version, extensions.membershipVersion());
    commit(a, b);
    assertNotEquals(version, extensions.membershipVersion());
    version = extensions.membershipVersion();
    commit(b);
    assertNotEquals(version, extensions.membershipVersion());
  }

  @Test
  void motionsOfAndRestOfDescribeAMovingView() {
    start(animated(), a);
    commit(new Item("a", 30));
    assertEquals(Set.of(Transform.class), extensions.motionsOf(entity("a")));
    assertEquals(Optional.of(Transform.at(30, 0)), extensions.restOf(entity("a"), Transform.class));
    assertEquals(Optional.empty(), extensions.restOf(entity("a"), Glow.class));
    ecs.frame(1);
    assertEquals(Set.of(), extensions.motionsOf(entity("a")));
  }

  @Test
  void anotherDriverTakesOverTheTiming() {
    start(animated(), a);
    commit(new Item("a", 20));
    List<Driver.Track> tracks = new ArrayList<>();
    extensions.setDriver(
        new Driver() {
          @Override
          public void start(Track track) {
            tracks.add(track);
          }

          @Override
          public void advance(double dt) {
            tracks.forEach(track -> track.seek(0.25, Easing.LINEAR));
          }
        });
    assertEquals(20, x(entity("a")));
    commit(new Item("a", 60));
    ecs.frame(9);
    assertEquals(30, x(entity("a")));
    tracks.get(0).finish();
    assertEquals(60, x(entity("a")));
  }

  @Test
  void extensionGivesItsOwnEntityAViewARestPoseAndAKey() {
    long button = entities.spawn(Transform.IDENTITY);
    extensions.setRest(button, List.of(Transform.at(8, 0)));
    extensions.registerKey("ui", "ok", button);
    extensions.viewOf(button).toRest(SECOND);
    ecs.frame(0.5);
    assertEquals(4, x(button));
    assertEquals(OptionalLong.of(button), projections.entityOf("ui", "ok"));
    assertEquals(Optional.of("ok"), projections.keyOf(button));
    assertNames(() -> extensions.registerKey("ui", "ok", entities.spawn()), "'ui'", "'ok'");
    entities.despawn(button);
    long next = entities.spawn(Transform.IDENTITY);
    ecs.frame(0.25);
    assertEquals(0, x(next));
    assertEquals(Optional.empty(), extensions.restOf(next, Transform.class));
    assertEquals(0, projections.entitiesOf("ui").length);
  }

  @Test
  void onConvergedFollowsEachLoad() {
    start(animated(), a);
    extensions.onConverged(() -> log.add("converged " + x(entity("a"))));
    commit(a);
    model.load(List.of(new Item("a", 5)), "loaded");
    ecs.frame(0);
    ecs.frame(0);
    assertEquals(List.of("converged 5.0"), log);
  }

  @Test
  void modelOfARemovedProjectionIsNoLongerWatched() {
    ecs.add(plain()).remove();
    extensions.onConverged(() -> log.add("converged"));
    model.load(List.of(a), "loaded");
    ecs.frame(0);
    assertEquals(List.of(), log);
  }

  @Test
  void rerunAllRunsEveryViewDirectly() {
    AtomicLong shift = new AtomicLong();
    start(
        animated().view(item -> view(new Item(item.id(), item.x() + (double) shift.get()))), a, b);
    shift.set(100);
    extensions.rerunAll();
    ecs.frame(0);
    assertEquals(2, viewCalls);
    assertEquals(120, x(entity("b")));
    assertEquals(List.of(), log);
  }

  @Test
  void worldDescribesItself() {
    start(plain(), a, b);
    Map<String, Object> description = ecs.describe();
    assertEquals(2, description.get("entities"));
    assertEquals(Map.of("items", "2 views, 0 exiting"), description.get("projections"));
    assertEquals(Map.of("board", "SHOWN"), description.get("scenes"));
    assertEquals(
        Map.of("Transform", 2, "Opacity", 2, "Rank", 2, "Layer", 2), description.get("components"));
  }
}
