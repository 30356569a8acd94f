package kinora.web.tests.saves;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kinora.engine.api.scene.Color;
import kinora.engine.app.save.SaveSlot;

/** The record of the first format's fixture, among the tests of {@code engine.app}. */
record Hero(
    String name,
    long seed,
    double x,
    List<Item> bag,
    Map<Flow, Set<Integer>> visits,
    Optional<Purse> purse) {
  enum Flow {
    PLAYING,
    OVER
  }

  sealed interface Item {}

  record Sword(float edge) implements Item {}

  record Potion(Color color) implements Item {}

  record Purse(int gold) {}

  static final SaveSlot<Hero> SLOT = SaveSlot.of("hero", Hero.class);

  static final Hero ADA =
      new Hero(
          "勇者 \"Ada\"\n",
          Long.MIN_VALUE,
          2e23,
          List.of(new Sword(0.1f), new Potion(Color.argb(0x80FF0000))),
          Map.of(Flow.OVER, Set.of(3)),
          Optional.empty());
}
