package kinora.engine.api.internal.hosting;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import kinora.engine.api.internal.hosting.GamepadSlots.Marks;
import org.junit.jupiter.api.Test;

class GamepadSlotsTest {
  private final GamepadSlots slots = new GamepadSlots();

  @Test
  void aPadWithASerialOrAModelOfItsOwnAlwaysHasOneId() {
    var random = new Random(1);
    List<Integer> byId = new ArrayList<>();
    Set<Integer> plugged = new HashSet<>();
    for (int turn = 0; turn < 2000; turn++) {
      int pad = random.nextInt(8);
      if (plugged.remove(pad)) {
        slots.vacate(byId.indexOf(pad));
        continue;
      }
      plugged.add(pad);
      if (!byId.contains(pad)) {
        byId.add(pad);
      }
      String port = "port " + random.nextInt(4);
      Marks marks =
          pad < 5
              ? new Marks(random.nextBoolean() ? "cable" : "radio", "serial " + pad, port)
              : new Marks("model " + pad, "", port);
      assertEquals(byId.indexOf(pad), slots.take(marks));
    }
  }

  @Test
  void twinsAreToldApartByTheirPortsAndOtherwiseFillTheLowestId() {
    for (int id = 0; id < 3; id++) {
      assertEquals(id, slots.take(new Marks("pad", "", "port " + id)));
    }
    List.of(2, 1, 0).forEach(slots::vacate);
    assertEquals(2, slots.take(new Marks("pad", "", "port 2")));
    assertEquals(0, slots.take(new Marks("pad", "", "port 9")));
    assertEquals(1, slots.take(new Marks("pad", "", "port 0")));
  }

  @Test
  void clonesThatShareASerialGetAnIdEach() {
    assertEquals(0, slots.take(new Marks("pad", "0000", "left")));
    assertEquals(1, slots.take(new Marks("pad", "0000", "right")));
    List.of(0, 1).forEach(slots::vacate);
    assertEquals(1, slots.take(new Marks("pad", "0000", "right")));
  }
}
