package kinora.engine.ecs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.invoke.MethodHandles;
import java.util.Random;
import java.util.stream.LongStream;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.ecs.entity.Phase;
import kinora.engine.ecs.entity.Query;
import kinora.engine.ecs.entity.Row;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A system does the same whether its rows lie in long runs or are scattered. */
class RowsTest {
  record Count(int value) {}

  record Step(int value) {}

  record Parked() {}

  private static EcsSystem system(boolean each, EcsSystem.Update2<Count, Step> body) {
    EcsSystem system = EcsSystem.of("count", Phase.UPDATE).where(Query.of().without(Parked.class));
    return each
        ? system
            .where(Query.of(Step.class).mut(Count.class))
            .each(row -> row.set(body.next(row.get(Count.class), row.get(Step.class), row)))
        : system.update(Count.class, Step.class, body);
  }

  @Property(tries = 40, seed = "6")
  void everyMatchIsVisitedOnceInOrderAndMarked(@ForAll long seed, @ForAll boolean each) {
    Random random = new Random(seed);
    Ecs ecs = Ecs.of(MethodHandles.lookup());
    Entities entities = ecs.entities();
    long[] all = entities.spawnMany(random.nextInt(40_000), i -> new Count(0), Step::new);
    int spacing = 2 << random.nextInt(16);
    for (int i = random.nextInt(spacing); i < all.length; i += 1 + random.nextInt(spacing)) {
      switch (random.nextInt(3)) {
        case 0 -> entities.despawn(all[i]);
        case 1 -> entities.remove(all[i], Step.class);
        default -> entities.add(all[i], new Parked());
      }
    }
    LongStream.Builder visited = LongStream.builder();
    LongStream.Builder marked = LongStream.builder();
    boolean[] watching = {false};
    ecs.add(
        EcsSystem.of("watch", Phase.LATE_UPDATE)
            .where(Query.of().changed(Count.class))
            .each(
                row -> {
                  if (watching[0]) {
                    marked.add(row.entity());
                  }
                }));
    ecs.frame(1);
    watching[0] = true;
    ecs.add(
        system(
            each,
            (count, step, row) -> {
              visited.add(row.entity());
              return new Count(count.value() + step.value());
            }));
    ecs.frame(1);

    long[] matches = entities.select(Query.of(Count.class, Step.class).without(Parked.class));
    assertArrayEquals(matches, visited.build().toArray());
    assertArrayEquals(matches, marked.build().toArray());
    for (int i = 0; i < all.length; i++) {
      if (entities.isAlive(all[i])) {
        boolean matched = entities.has(all[i], Step.class) && !entities.has(all[i], Parked.class);
        assertEquals(new Count(matched ? i : 0), entities.get(all[i], Count.class));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void rowSeesThoseBeforeItAndAFailureLeavesThoseAfterIt(boolean each) {
    Ecs ecs = Ecs.of(MethodHandles.lookup());
    long[] all = ecs.entities().spawnMany(300, i -> new Count(0), Step::new);
    ecs.add(
        system(
            each,
            (Count count, Step step, Row row) -> {
              if (step.value() == 200) {
                throw new IllegalStateException("halfway");
              }
              long before = all[Math.max(0, step.value() - 1)];
              return new Count(row.entities().get(before, Count.class).value() + 1);
            }));
    assertThrows(IllegalStateException.class, () -> ecs.frame(1));
    for (int i = 0; i < all.length; i++) {
      assertEquals(new Count(i < 200 ? i + 1 : 0), ecs.entities().get(all[i], Count.class));
    }
  }
}
