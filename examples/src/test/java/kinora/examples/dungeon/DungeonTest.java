package kinora.examples.dungeon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import kinora.engine.api.shape.Point;
import kinora.engine.app.App;
import kinora.engine.assets.map.Cell;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.Test;

class DungeonTest {
  @Test
  void theAutopilotDigsFightsFindsTheKeyAndTakesTheStairsWithItsFriend() {
    for (int seed = 0; seed < 5; seed++) {
      try (var game = start(seed)) {
        Quest first = quest(game);
        assertFalse(first.explored.hasSeen(first.floor.stairs()));
        for (int frame = 0; frame < 900 && quest(game).equals(first); frame++) {
          game.frameWithoutDrawing(0.1);
        }
        assertTrue(first.hasKey && !quest(game).hasKey, "seed " + seed);
        assertEquals(first.floor.stairs(), first.heroes.get(0).cell);
        assertTrue(first.explored.hasSeen(first.floor.stairs()));
        assertTrue(first.slimes.size() < 11, "slimes left: " + first.slimes.size());
        Point stairs = Floor.center(first.floor.stairs());
        assertTrue(first.heroes.get(1).position().distance(stairs) < 8 * Art.TILE, "seed " + seed);
      }
    }
  }

  @Test
  void twoShareTheKeyboardAndEachGetsHalfTheScreen() {
    try (var game = start(1)) {
      List<Cell> before = cells(game);
      game.tap(Key.SPACE);
      game.tap(Key.ENTER);
      game.frame(0.1);
      assertEquals(2, game.world().context().cameras().size());
      game.press(Key.S);
      game.press(Key.UP);
      game.frame(0.1);
      List<Cell> moved =
          List.of(
              Floor.step(before.get(0), new Cell(0, 1)),
              Floor.step(before.get(1), new Cell(0, -1)));
      assertEquals(moved, cells(game));
    }
  }

  @Test
  void aPadJoinsAndMovesItsHeroAlone() {
    try (var game = start(1)) {
      List<Cell> before = cells(game);
      game.connectGamepad(3, "Pad");
      game.tap(Key.SPACE);
      game.frame(0.02);
      game.press(3, GamepadButton.SOUTH);
      game.frame(0.02);
      game.press(3, GamepadButton.DPAD_RIGHT);
      game.frame(0.1);
      assertEquals(List.of(before.get(0), Floor.step(before.get(1), new Cell(1, 0))), cells(game));
    }
  }

  @Test
  void aHitFlashesTheHero() {
    try (var game = start(1)) {
      game.tap(Key.SPACE);
      game.frame(0.25);
      int calm = game.screenshot().argb(318, 182);
      quest(game).heroes.get(0).hurt();
      game.frame(0);
      int flashed = game.screenshot().argb(318, 182);
      assertTrue((flashed >> 16 & 0xFF) > (calm >> 16 & 0xFF) + 80);
    }
  }

  private static Headless<App> start(long seed) {
    return Dungeon.game().seed(seed).backend("software").headless(640, 360);
  }

  private static Quest quest(Headless<App> game) {
    return game.world().scene(Descent.class).quest;
  }

  private static List<Cell> cells(Headless<App> game) {
    return quest(game).heroes.stream().map(hero -> hero.cell).toList();
  }
}
