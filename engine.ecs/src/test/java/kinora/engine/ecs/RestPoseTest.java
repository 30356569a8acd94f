package kinora.engine.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import kinora.engine.ecs.entity.Columns;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.ecs.entity.Fields;
import kinora.engine.ecs.entity.Phase;
import kinora.engine.ecs.entity.Query;
import kinora.engine.ecs.projection.Model;
import kinora.engine.ecs.projection.Projection;
import kinora.engine.ecs.projection.Tween;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The rest pose is the latest view, whoever else writes the entity. */
class RestPoseTest {
  record Item(int id, int size, int rank) {}

  record Size(double value, String label) {}

  record Rank(int value) {}

  record ByUpdate() {}

  record ByEach() {}

  record ByColumns() {}

  private static final Size WRONG = new Size(-1, "wrong");
  private static final Fields VALUE = Fields.of(Size.class, "value");

  private static Size sizeOf(Item item) {
    return new Size(item.size(), "size " + item.size());
  }

  private static Ecs world(Model<List<Item>, String> model) {
    Ecs ecs = Ecs.of(MethodHandles.lookup());
    ecs.add(
        Projection.list("items", model, (items, session) -> items)
            .key(Item::id)
            .view(item -> List.of(new Rank(item.rank()), sizeOf(item))));
    ecs.add(writer(ByUpdate.class).update(Size.class, (size, row) -> WRONG));
    ecs.add(writer(ByEach.class).where(Query.of().mut(Size.class)).each(row -> row.set(WRONG)));
    ecs.add(
        writer(ByColumns.class)
            .columns(
                columns -> {
                  Columns.Column<double[]> value = columns.mut(Size.class, "value", double[].class);
                  return (from, to, tick) -> value.array()[from] = -1;
                }));
    ecs.projections().mount("scene", List.of("items"));
    return ecs;
  }

  private static EcsSystem writer(Class<? extends Record> tag) {
    return EcsSystem.of(tag.getSimpleName(), Phase.UPDATE).where(Query.of(tag));
  }

  private static void meddle(Ecs ecs, long entity, Random random) {
    Entities entities = ecs.entities();
    switch (random.nextInt(8)) {
      case 0 -> entities.set(entity, WRONG);
      case 1 -> entities.add(entity, WRONG);
      case 2 -> entities.remove(entity, Size.class);
      case 3 -> entities.add(entity, new ByUpdate());
      case 4 -> entities.add(entity, new ByEach());
      case 5 -> entities.add(entity, new ByColumns());
      case 6 -> ecs.extensions().viewOf(entity).set(WRONG);
      default -> ecs.extensions().viewOf(entity).tween(Tween.of(9).to(VALUE, -1));
    }
  }

  /** Some items leave, some are replaced and some enter, and at times all are reordered. */
  private static List<Item> edited(List<Item> items, int firstId, Random random) {
    List<Item> next = new ArrayList<>(items);
    for (int gaps = random.nextInt(4); gaps > 0 && !next.isEmpty(); gaps--) {
      int from = random.nextInt(next.size());
      next.subList(from, Math.min(next.size(), from + random.nextInt(50))).clear();
    }
    int kept = random.nextInt(4);
    next.replaceAll(
        item -> random.nextInt(4) < kept ? item : new Item(item.id(), random.nextInt(3), 0));
    for (int i = random.nextInt(200); i > 0; i--) {
      next.add(random.nextInt(next.size() + 1), new Item(firstId + i, random.nextInt(3), 0));
    }
    if (random.nextInt(4) == 0) {
      Collections.shuffle(next, random);
    }
    return next;
  }

  @Property(tries = 40, seed = "6")
  void restPoseOutlastsEveryWriterAndIsWhereTheViewSettles(@ForAll long seed) {
    Random random = new Random(seed);
    Model<List<Item>, String> model = Model.of(List.of(), "");
    Ecs ecs = world(model);
    Entities entities = ecs.entities();
    for (int round = 0; round < 6; round++) {
      model.commit(edited(model.player(), 1000 * round, random));
      ecs.frame(0.1);
      for (long entity : ecs.projections().entitiesOf("items")) {
        if (random.nextInt(10) == 0 && entities.has(entity, Size.class)) {
          meddle(ecs, entity, random);
        }
      }
      ecs.frame(0.1);
    }
    List<Item> items = model.player();
    long[] views = ecs.projections().entitiesOf("items");
    assertEquals(items.size(), entities.size());
    for (int i = 0; i < views.length; i++) {
      assertEquals(Optional.of(items.get(i).id()), ecs.projections().keyOf(views[i]));
      if (random.nextBoolean()) {
        assertEquals(
            Optional.of(sizeOf(items.get(i))), ecs.extensions().restOf(views[i], Size.class));
      }
    }

    ecs.setSimulating(false);
    model.commit(items.stream().map(item -> new Item(item.id(), item.size(), 1)).toList());
    ecs.frame(1);
    for (int i = 0; i < views.length; i++) {
      assertEquals(new Rank(1), entities.get(views[i], Rank.class));
      assertEquals(sizeOf(items.get(i)), entities.get(views[i], Size.class));
    }
  }
}
