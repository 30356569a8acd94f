package kinora.backend.gpu.internal.atlas;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ShelvesTest {
  private static final int SIZE = 128;

  private record Taken(Shelves.Slot slot, int height) {
    boolean overlaps(Taken other) {
      return slot.x() < other.slot.x() + other.slot.width()
          && other.slot.x() < slot.x() + slot.width()
          && slot.y() < other.slot.y() + other.height
          && other.slot.y() < slot.y() + height;
    }
  }

  @Test
  void slotsNeverOverlapAndAnEmptiedPageIsWholeAgain() {
    var random = new Random(1);
    var shelves = new Shelves(SIZE);
    List<Taken> taken = new ArrayList<>();
    for (int turn = 0; turn < 5000; turn++) {
      int width = 1 + random.nextInt(40);
      int height = 1 + random.nextInt(40);
      Shelves.Slot slot = shelves.take(width, height);
      if (slot == null) {
        shelves.giveBack(taken.remove(random.nextInt(taken.size())).slot);
        continue;
      }
      var next = new Taken(slot, height);
      assertTrue(slot.x() + width <= SIZE && slot.y() + height <= SIZE);
      assertFalse(taken.stream().anyMatch(next::overlaps));
      taken.add(next);
    }
    taken.forEach(other -> shelves.giveBack(other.slot));

    assertNotNull(shelves.take(SIZE, SIZE));
  }
}
