package kinora.web.tests.starter;

import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.data.Data;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.ecs.entity.Phase;

/** What a copy of the starter may grow into: its own records in the ECS, a data file and a save. */
@SuppressWarnings({"UnusedNestedClass", "ArrayRecordComponent"}) // The data file makes them.
public final class Garden implements Scene {
  private enum Soil {
    CLAY,
    SAND
  }

  private sealed interface Plant {}

  private record Tree(String name, double[] rings) implements Plant {
    @Override
    public String toString() {
      return name + Arrays.toString(rings);
    }
  }

  private record Flower(Color color, Optional<Character> mark) implements Plant {
    @Override
    public String toString() {
      return mark.toString();
    }
  }

  private record Bed(List<Plant> plants, Map<Soil, Set<Long>> rows, Soil[][] plan, Point gate) {
    @Override
    public String toString() {
      return plants + " " + rows + " " + Arrays.deepToString(plan) + " " + gate.x();
    }
  }

  private record Harvest(int visits, Bed bed) {}

  private record Growth(float height, short leaves, boolean ripe, Soil soil) {
    Growth {
      height = Math.min(height, 2.5f);
    }
  }

  private record Water(long drops) {}

  /** No code names this class. */
  private record Scarecrow(byte hats, char letter) {}

  private static final SaveSlot<Harvest> HARVEST = SaveSlot.of("harvest", Harvest.class);
  private static final ButtonIntent PICK = ButtonIntent.of("pick").on(Key.SPACE);

  private final Context context;
  private final Entities entities;
  private final Harvest harvest;
  private final long seedling;

  private Garden(Context context) {
    this.context = context;
    Bed bed = context.assets().load("bed.toml", Data.toml(Bed.class, MethodHandles.lookup()));
    harvest = context.saves().load(HARVEST).orElse(new Harvest(0, bed));
    System.out.println("loaded " + harvest);
    entities = context.ecs().entities();
    seedling =
        entities.spawn(
            new Growth(0, (short) 0, false, Soil.SAND), new Water(3), new Scarecrow((byte) 1, 'x'));
    context
        .ecs()
        .add(
            EcsSystem.of("garden.grow", Phase.ANIMATE)
                .update(
                    Growth.class,
                    Water.class,
                    (plant, water, row) ->
                        new Growth(
                            plant.height + 1, (short) water.drops, plant.height > 2, plant.soil)));
  }

  public static void main(String[] args) {
    AppConfig config = AppConfig.of("example.garden", MethodHandles.lookup()).withIntents(PICK);
    App.game(config, Garden::new).assets(AssetSource.module(Garden.class, "assets")).run(args);
    System.out.println("after the run");
  }

  @Override
  public void input(Intents intents) {
    if (intents.wasPressed(PICK)) {
      System.out.println("picked " + entities.get(seedling, Growth.class));
      context
          .saves()
          .save(
              HARVEST,
              new Harvest(harvest.visits + 1, harvest.bed),
              result -> System.out.println("saved " + result.isOk()));
    }
  }

  @Override
  public Node actors(Node drawn) {
    return Node.image(context.assets().image("ship.png"), Point.ORIGIN);
  }
}
