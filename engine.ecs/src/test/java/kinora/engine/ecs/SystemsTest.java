package kinora.engine.ecs;

import static kinora.engine.ecs.Misuse.assertNames;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import kinora.engine.api.Registration;
import kinora.engine.api.Restart;
import kinora.engine.api.World;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.Columns.Column;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Mode;
import kinora.engine.ecs.entity.Now;
import kinora.engine.ecs.entity.Phase;
import kinora.engine.ecs.entity.Query;
import kinora.engine.ecs.projection.Order;
import org.junit.jupiter.api.Test;

class SystemsTest extends Board {
  record Position(float x) {}

  record Velocity(float x) {}

  private EcsSystem logging(String name, Phase phase) {
    return EcsSystem.of(name, phase).run(tick -> log.add(name));
  }

  private List<String> frameOfTwoSteps() {
    log.clear();
    ecs.beginFrame(0.5);
    ecs.step(0.25);
    ecs.step(0.25);
    ecs.endFrame();
    return log;
  }

  @Test
  void phasesRunInOrderAndAsTheModeAllows() {
    for (String name : List.of("SYNC", "LAYOUT", "ANIMATE", "LATE_UPDATE", "UPDATE", "INPUT")) {
      ecs.add(logging(name, Phase.valueOf(name)));
    }
    assertEquals(
        List.of(
            "INPUT", "UPDATE", "LATE_UPDATE", "UPDATE", "LATE_UPDATE", "ANIMATE", "LAYOUT", "SYNC"),
        frameOfTwoSteps());
    ecs.setSimulating(false);
    assertEquals(List.of("INPUT", "ANIMATE", "LAYOUT", "SYNC"), frameOfTwoSteps());
    ecs.setSimulating(true);
    for (Mode mode : List.of(Mode.PAUSED, Mode.FAST)) {
      ecs.setMode(mode);
      assertEquals(List.of("SYNC"), frameOfTwoSteps());
    }
    assertEquals(new Now(2, 0.5, 4), entities.resource(Now.RESOURCE));
  }

  @Test
  void systemsRunInOrderOfRegistrationUntilRemoved() {
    Registration first = ecs.add(logging("b", Phase.SYNC));
    ecs.add(logging("a", Phase.SYNC));
    assertNames(() -> ecs.add(logging("a", Phase.UPDATE)), "'a'");
    assertEquals(List.of("b", "a"), frameOfTwoSteps());
    first.remove();
    ecs.add(logging("b", Phase.SYNC));
    first.remove();
    assertEquals(List.of("a", "b"), frameOfTwoSteps());
  }

  @Test
  void everyKindOfBodyVisitsTheSameRows() {
    Query awake = Query.of().without(Glow.class);
    ecs.add(
        EcsSystem.of("update", Phase.UPDATE)
            .where(awake)
            .update(Position.class, Velocity.class, (p, v, row) -> new Position(p.x() + v.x())));
    ecs.add(
        EcsSystem.of("three", Phase.UPDATE)
            .where(awake)
            .update(
                Position.class,
                Order.class,
                Velocity.class,
                (p, order, v, row) -> new Position(p.x() + (float) order.value() * v.x())));
    ecs.add(
        EcsSystem.of("each", Phase.UPDATE)
            .where(awake.mut(Position.class).with(Velocity.class))
            .each(
                row ->
                    row.set(
                        new Position(row.get(Position.class).x() + row.get(Velocity.class).x()))));
    ecs.add(
        EcsSystem.of("columns", Phase.UPDATE)
            .where(awake)
            .columns(
                columns -> {
                  Column<float[]> x = columns.mut(Position.class, "x", float[].class);
                  Column<float[]> v = columns.read(Velocity.class, "x", float[].class);
                  return (from, to, tick) -> {
                    for (int i = from; i < to; i++) {
                      assertEquals(
                          v.array()[i], entities.get(columns.entity(i), Velocity.class).x());
                      x.array()[i] += v.array()[i];
                    }
                  };
                }));
    Random random = new Random(1);
    Map<Long, Float> expected = new HashMap<>();
    for (int i = 0; i < 52_000; i++) {
      long entity = entities.spawn(new Position(0), new Velocity(i), new Order(2));
      boolean asleep = i / 5000 % 8 == 0 && random.nextInt(i < 2000 ? 2 : 100) == 0;
      if (asleep) {
        entities.add(entity, Glow.class);
      }
      expected.put(entity, asleep ? 0 : 5f * i);
    }
    ecs.frame(0);
    expected.forEach((entity, x) -> assertEquals(x, entities.get(entity, Position.class).x()));
  }

  @Test
  void rowReadsAndWritesAnyNumberOfComponents() {
    long entity =
        entities.spawn(
            new Position(1), new Velocity(2), new Order(3), new Rank(4, ""), Transform.at(5, 0));
    long other =
        entities.spawn(
            new Position(0), new Velocity(0), new Order(0), new Rank(0, ""), Transform.IDENTITY);
    List<Class<? extends Record>> types =
        List.of(Position.class, Velocity.class, Order.class, Rank.class, Transform.class);
    Query query = Query.of();
    for (Class<? extends Record> type : types) {
      query = query.mut(type);
    }
    List<Record> values = entities.componentsOf(entity);
    ecs.add(
        EcsSystem.of("copy", Phase.UPDATE)
            .where(query)
            .each(
                row -> {
                  for (Class<? extends Record> type : types) {
                    assertEquals(entities.get(row.entity(), type), row.get(type));
                    row.set(entities.get(entity, type));
                  }
                }));

    ecs.frame(0);

    assertEquals(values, entities.componentsOf(other));
  }

  @Test
  void optionalTermDoesNotNarrowOrSkip() {
    ecs.add(
        EcsSystem.of("list", Phase.SYNC)
            .where(Query.of(Position.class).optional(Velocity.class))
            .each(row -> log.add("" + row.find(Velocity.class).isPresent())));
    entities.spawn(new Position(0));
    assertEquals(List.of("false"), frameOfTwoSteps());
    entities.spawn(new Position(0), new Velocity(0));
    assertEquals(List.of("false", "true"), frameOfTwoSteps());
  }

  @Test
  void changedMeansSinceThisSystemLastRan() {
    long still = entities.spawn(new Position(1));
    long moving = entities.spawn(new Position(2));
    ecs.add(
        EcsSystem.of("watch", Phase.SYNC)
            .where(Query.of().changed(Position.class).mut(Position.class))
            .each(row -> log.add("" + row.get(Position.class).x())));
    ecs.add(
        EcsSystem.of("move", Phase.UPDATE)
            .update(Position.class, Velocity.class, (p, v, row) -> p));
    assertEquals(List.of("1.0", "2.0"), frameOfTwoSteps());
    assertEquals(List.of(), frameOfTwoSteps());
    entities.set(still, new Position(3));
    assertEquals(List.of("3.0"), frameOfTwoSteps());
    entities.add(moving, Velocity.class);
    assertEquals(List.of("2.0"), frameOfTwoSteps());
    assertNames(() -> entities.select(Query.of().changed(Position.class)), "Position");
  }

  @Test
  void tweensAndCommitsMarkWhatTheyChange() {
    start(animated(), new Item("a", 0), new Item("b", 5));
    ecs.add(
        EcsSystem.of("watch", Phase.SYNC)
            .where(Query.of().changed(Transform.class))
            .each(row -> log.add("at " + row.get(Transform.class).x())));
    ecs.frame(0);
    commit(new Item("a", 8), new Item("b", 5));
    assertEquals(List.of("at 4.0"), frameOfTwoSteps());
  }

  @Test
  void systemIsSkippedWhileATermIsEmptyAndToldWhenItResumes() {
    ecs.add(
        logging("run", Phase.SYNC)
            .where(Query.of(Position.class, Velocity.class))
            .onResume(tick -> log.add("resume")));
    entities.spawn(new Position(0));
    assertEquals(List.of(), frameOfTwoSteps());
    entities.spawn(new Velocity(0));
    assertEquals(List.of("resume", "run"), frameOfTwoSteps());
    assertEquals(List.of("run"), frameOfTwoSteps());
  }

  @Test
  void sceneSystemRunsWhileItsSceneIsMountedOrLeaving() {
    ecs.add(logging("run", Phase.SYNC).inScenes("menu", "board"));
    assertEquals(List.of(), frameOfTwoSteps());
    start(animated(), new Item("a", 0));
    assertEquals(List.of("run"), frameOfTwoSteps());
    projections.unmount("board");
    assertEquals(List.of("run"), frameOfTwoSteps());
    assertEquals(List.of(), frameOfTwoSteps());
  }

  @Test
  void exceptionPropagatesUnchangedOrGoesToTheHandler() {
    RuntimeException failure = new IllegalStateException();
    entities.spawn(new Position(0));
    ecs.add(
        EcsSystem.of("broken", Phase.SYNC)
            .update(
                Position.class,
                (position, row) -> {
                  entities.spawn();
                  throw failure;
                }));
    ecs.add(logging("next", Phase.SYNC));
    assertSame(failure, assertThrows(IllegalStateException.class, () -> ecs.frame(0)));
    assertEquals(0, failure.getSuppressed().length);
    assertEquals(2, entities.size());
    assertEquals(List.of(), log);
    ecs.onError((where, exception) -> log.add(where));
    assertEquals(List.of("system 'broken'", "next"), frameOfTwoSteps());
  }

  @Test
  void restartSignalPassesTheHandler() {
    ecs.onError((where, exception) -> log.add(where));
    ecs.add(EcsSystem.of("restart", Phase.UPDATE).run(tick -> World.restart()));
    assertThrows(Restart.class, () -> ecs.frame(0));
    assertEquals(List.of(), log);
  }

  @Test
  void timesAreKeptOnlyWhenAskedFor() {
    ecs.add(logging("a", Phase.UPDATE));
    ecs.frame(0);
    assertEquals(Map.of(), ecs.systemTimes());
    ecs.setTiming(true);
    ecs.frame(0);
    assertEquals(Set.of("a"), ecs.systemTimes().keySet());
  }

  @Test
  void misuseIsFoundAtRegistrationAndNamesTheSystem() {
    EcsSystem move = EcsSystem.of("move", Phase.UPDATE);
    assertNames(() -> ecs.add(move), "'move'", "body");
    assertNames(() -> ecs.add(reading(move, "y", float[].class)), "'move'", "Position", "'y'");
    assertNames(() -> ecs.add(reading(move, "x", int[].class)), "'move'", "Position.x", "float[]");
    assertNames(
        () ->
            ecs.add(
                move.where(Query.of().without(Position.class))
                    .update(Position.class, (p, row) -> p)),
        "'move'",
        "Position");
  }

  private static EcsSystem reading(EcsSystem system, String field, Class<?> arrayType) {
    return system.columns(
        columns -> {
          columns.read(Position.class, field, arrayType);
          return (from, to, tick) -> {};
        });
  }

  @Test
  void misuseInARowNamesTheSystem() {
    entities.spawn(new Position(0), new Velocity(0));
    EcsSystem move = EcsSystem.of("move", Phase.UPDATE).where(Query.of(Position.class));
    Map<EcsSystem, String> culprits =
        Map.of(
            move.each(row -> row.set(new Position(1))), "mut(Position.class)",
            move.each(row -> row.get(Velocity.class)), "with(Velocity.class)",
            move.update(Position.class, (p, row) -> null), "null");
    culprits.forEach(
        (system, culprit) -> {
          Registration added = ecs.add(system);
          assertNames(() -> ecs.frame(0), "'move'", culprit);
          added.remove();
        });
    assertNames(() -> ecs.frame(Double.NaN), "NaN");
  }
}
