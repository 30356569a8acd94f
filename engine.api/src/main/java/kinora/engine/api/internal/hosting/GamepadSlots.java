package kinora.engine.api.internal.hosting;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Gives pads their ids, from 0 up. The id of a pad that is unplugged waits for that pad, or for one
 * that cannot be told from it, and goes to no other.
 */
public final class GamepadSlots {
  private final List<Marks> slots = new ArrayList<>();
  private final BitSet taken = new BitSet();

  /**
   * What a system tells of a pad.
   *
   * @param model the same for all pads of one make
   * @param serial the pad's own, or empty if it has none
   * @param port where it is plugged in, which decides between pads that are otherwise alike
   */
  public record Marks(String model, String serial, String port) {
    /** Returns 0 for what must be another pad, and more the likelier it is to be this one. */
    private int likeness(Marks other) {
      int samePort = port.equals(other.port) ? 1 : 0;
      if (!serial.isEmpty() && !other.serial.isEmpty()) {
        // The model may differ between a cable and Bluetooth.
        return serial.equals(other.serial) ? 3 + samePort : 0;
      }
      return model.equals(other.model) ? 1 + samePort : 0;
    }
  }

  /** Returns the id of a pad that has been plugged in. Of equally likely ids it is the lowest. */
  public int take(Marks pad) {
    int best = slots.size();
    int bestLikeness = 0;
    for (int id = taken.nextClearBit(0); id < slots.size(); id = taken.nextClearBit(id + 1)) {
      int likeness = slots.get(id).likeness(pad);
      if (likeness > bestLikeness) {
        best = id;
        bestLikeness = likeness;
      }
    }
    if (best == slots.size()) {
      slots.add(pad);
    } else {
      slots.set(best, pad);
    }
    taken.set(best);
    return best;
  }

  /** Keeps an id for the return of its pad. */
  public void vacate(int id) {
    taken.clear(id);
  }
}
