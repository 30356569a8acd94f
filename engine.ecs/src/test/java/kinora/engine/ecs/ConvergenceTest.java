package kinora.engine.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import kinora.engine.api.Registration;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.ecs.entity.Mode;
import kinora.engine.ecs.entity.Phase;
import kinora.engine.ecs.projection.Motion;
import kinora.engine.ecs.projection.Projection;
import kinora.engine.ecs.projection.Tween;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;

/** Whatever has happened, once motions end the world equals a fresh mount of the last state. */
class ConvergenceTest {
  private static final List<String> NAMES = List.of("items", "shadows");

  private static final class Screen extends Board {
    final Map<String, Boolean> shown = new HashMap<>();
    final Queue<Runnable> inPhase = new ArrayDeque<>();
    String building = "";
    final List<Registration> mutes = new ArrayList<>();

    Screen() {
      ecs.add(animated().loop(view -> view.tween(SECOND.by(Transform.POSITION, 0.1, -0.3, 0))));
      ecs.add(unruly());
      ecs.add(
          EcsSystem.of("meddle", Phase.UPDATE)
              .run(
                  tick -> {
                    for (Runnable action = inPhase.poll();
                        action != null;
                        action = inPhase.poll()) {
                      action.run();
                    }
                  }));
      extensions.setBuildClock(() -> 0);
    }

    /** Hooks that end anywhere but at rest. */
    Projection<Item> unruly() {
      return plain("shadows")
          .enter(view -> view.tween(Tween.of(0.3).to(Transform.SCALE, 3).delay(0.2)))
          .exit(
              view -> view.item().rank() == 0 ? Motion.NONE : view.tween(SECOND.by(Transform.X, 7)))
          .change(Rank.class, (view, before, after) -> view.tween(SECOND.by(Transform.ROTATION, 1)))
          .change(
              Transform.class,
              (view, before, after) ->
                  view.set(new Rank(-1, "wrong")).tween(SECOND.toRest(Transform.X)));
    }

    void act(Random random) {
      String scene = NAMES.get(random.nextInt(2));
      long[] views = projections.entitiesOf(scene);
      long view = views.length == 0 ? Entities.NONE : views[random.nextInt(views.length)];
      switch (random.nextInt(16)) {
        case 0, 1, 2, 3 -> model.commit(edited(random));
        case 4 -> model.rollback();
        case 5 -> {
          switch (random.nextInt(4)) {
            case 0 -> model.load(edited(random), "loaded");
            case 1 -> extensions.rerunAll();
            case 2 -> projections.replace(unruly());
            default -> {}
          }
        }
        case 6 ->
            ecs.setMode(
                random.nextBoolean() ? Mode.LIVE : List.of(Mode.values()).get(random.nextInt(3)));
        case 7 -> toggle(scene, random);
        case 8 -> inPhase.add(() -> toggle(scene, random));
        case 9 -> {
          if (view != Entities.NONE) {
            long dragged = view;
            Registration mute = projections.mute(dragged, Transform.POSITION);
            projections.lift(dragged, true);
            entities.set(dragged, entities.get(dragged, Transform.class).movedBy(3, 3));
            mutes.add(
                () -> {
                  mute.remove();
                  projections.lift(dragged, false);
                });
          }
        }
        case 10 -> {
          if (!mutes.isEmpty()) {
            mutes.remove(random.nextInt(mutes.size())).remove();
          }
        }
        default -> ecs.frame(random.nextInt(4) == 0 ? 0 : random.nextDouble(0.6));
      }
    }

    void toggle(String scene, Random random) {
      Boolean state = shown.get(scene);
      if (scene.equals(building)) {
        endBuild();
      } else if (state == null && building.isEmpty() && random.nextInt(3) == 0) {
        extensions.build("", scene, List.of(scene), random.nextInt(2));
        building = scene;
      } else if (state == null) {
        put(scene, random.nextInt(4) > 0);
      } else if (!state && random.nextBoolean()) {
        projections.show(scene);
        shown.put(scene, true);
      } else {
        projections.unmount(scene);
        shown.remove(scene);
      }
    }

    void endBuild() {
      if (extensions.built()) {
        extensions.commit();
        shown.put(building, true);
      }
      extensions.discard();
      building = "";
    }

    void put(String scene, boolean visible) {
      shown.put(scene, visible);
      if (visible) {
        projections.mount(scene, List.of(scene));
      } else {
        projections.hold(scene, List.of(scene));
      }
    }

    List<Item> edited(Random random) {
      Map<String, Item> items = new LinkedHashMap<>();
      model.player().forEach(item -> items.put(item.id(), item));
      for (int edits = random.nextInt(12); edits > 0; edits--) {
        String id = "k" + random.nextInt(24);
        if (random.nextInt(3) == 0) {
          items.remove(id);
        } else {
          items.put(
              id, new Item(id, random.nextInt(3) / 10.0, random.nextInt(3), random.nextBoolean()));
        }
      }
      List<Item> list = new ArrayList<>(items.values());
      if (random.nextInt(3) == 0) {
        Collections.shuffle(list, random);
      }
      return List.copyOf(list);
    }

    /** Each view in model order: its key and its components, with loop offsets left out. */
    List<Object> contents() {
      List<Object> contents = new ArrayList<>(List.of(entities.size()));
      for (String name : NAMES) {
        for (long entity : projections.entitiesOf(name)) {
          Object key = projections.keyOf(entity).orElseThrow();
          assertEquals(OptionalLong.of(entity), projections.entityOf(name, key));
          Set<Record> components = new HashSet<>();
          for (Record component : entities.componentsOf(entity)) {
            components.add(extensions.viewOf(entity).get(component.getClass()));
          }
          contents.add(List.of(name, key, components));
        }
      }
      return contents;
    }
  }

  @Property(tries = 5000, seed = "7")
  @Tag("soak")
  void worldConvergesInManyMoreTrials(@ForAll long seed) {
    worldConvergesOnAFreshMount(seed);
  }

  @Property(tries = 200, seed = "6")
  void worldConvergesOnAFreshMount(@ForAll long seed) {
    Random random = new Random(seed);
    Screen played = new Screen();
    played.put("items", true);
    played.put("shadows", true);
    for (int round = 0; round < 2; round++) {
      for (int i = random.nextInt(120); i > 0; i--) {
        played.act(random);
      }
      played.inPhase.clear();
      played.endBuild();
      played.mutes.forEach(Registration::remove);
      played.ecs.setMode(random.nextInt(4) == 0 ? Mode.FAST : Mode.LIVE);
      played.ecs.frame(1.5);

      Screen fresh = new Screen();
      fresh.ecs.setMode(Mode.FAST);
      fresh.model.load(played.model.player(), "fresh");
      played.shown.forEach(fresh::put);
      assertEquals(fresh.contents(), played.contents());
      assertEquals(0, played.ecs.describe().get("moving"));
      assertEquals(fresh.ecs.describe().get("components"), played.ecs.describe().get("components"));
    }
  }
}
