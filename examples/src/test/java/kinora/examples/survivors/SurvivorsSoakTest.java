package kinora.examples.survivors;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import kinora.examples.survivors.arena.Run;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("soak")
class SurvivorsSoakTest {
  /** Less than 20 bytes for each frame that is played. */
  private static final long MOST_GROWTH = 2 << 20;

  /** The heap is weighed on the title screen, where every run has left the same behind. */
  @Test
  void thirtyMinutesOfTheRealWavesBringAVictoryAndLeaveTheHeapFlat() {
    List<Long> heaps = new ArrayList<>();
    try (var player = new Player(Survivors.game(Survivors.config(), host -> false))) {
      for (double played = 0; played < 30 * 60; ) {
        player.begin();
        Run run = player.run();
        while (!run.isOver()) {
          double next = run.time() + 5;
          player.fightUntil(() -> run.isOver() || run.time() > next);
          player.game.frame(0);
        }
        played += run.time();
        player.await(run.isWon() ? Mode.VICTORY : Mode.GAME_OVER);
        player.click("leave");
        player.await(Mode.TITLE);
        heaps.add(liveHeap());
      }
      assertTrue(player.seen.contains(Mode.VICTORY), "the bot never wins");
    }
    System.out.println("survivors, live bytes after each run: " + heaps);
    assertTrue(heaps.get(heaps.size() - 1) - heaps.get(0) < MOST_GROWTH, heaps::toString);
  }

  /** A reading is too high by a whole buffer if a thread allocates just after the collection. */
  private static long liveHeap() {
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 4; i++) {
      System.gc();
      least =
          Math.min(least, Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
    }
    return least;
  }
}
