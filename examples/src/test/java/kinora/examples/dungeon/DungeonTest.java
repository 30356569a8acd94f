package kinora.examples.dungeon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.assets.map.Cell;
import org.junit.jupiter.api.Test;

class DungeonTest {
  @Test
  void theAutopilotDigsFightsFindsTheKeyAndTakesTheStairs() {
    for (int seed = 0; seed < 5; seed++) {
      try (var game = Dungeon.game().seed(seed).backend("software").headless(320, 180)) {
        Dungeon first = game.world();
        assertFalse(first.explored.hasSeen(first.floor.stairs()));
        for (int frame = 0; frame < 900 && game.host().restarts() == 0; frame++) {
          game.frameWithoutDrawing(0.1);
        }
        assertTrue(first.hasKey, "seed " + seed);
        assertEquals(first.floor.stairs(), first.hero.cell);
        assertTrue(first.explored.hasSeen(first.floor.stairs()));
        assertTrue(first.slimes.size() < 11, "slimes left: " + first.slimes.size());
      }
    }
  }

  @Test
  void aTouchStepsTowardsIt() {
    try (var game = Dungeon.game().seed(1).backend("software").headless(320, 180)) {
      Cell start = game.world().hero.cell;
      game.movePointer(170, 160);
      game.tap(PointerButton.PRIMARY);
      game.frames(30);
      assertEquals(new Cell(start.column(), start.row() + 1), game.world().hero.cell);
    }
  }

  @Test
  void aKeyTakesOverAndAHitFlashesTheHero() {
    try (var game = Dungeon.game().seed(1).backend("software").headless(640, 360)) {
      Creature hero = game.world().hero;
      Cell start = hero.cell;
      game.tap(Key.DOWN);
      game.frame(0.25);
      game.frame(0.25);
      assertEquals(new Cell(start.column(), start.row() + 1), hero.cell);
      int calm = game.screenshot().argb(318, 182);
      hero.hurt();
      game.frame(0);
      int flashed = game.screenshot().argb(318, 182);
      assertTrue((flashed >> 16 & 0xFF) > (calm >> 16 & 0xFF) + 80);
    }
  }
}
