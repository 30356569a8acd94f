package kinora.services.audio.internal.mixer;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import kinora.services.audio.internal.platform.DeviceReverb;
import kinora.services.audio.internal.platform.SoundDevice;

/** The reverbs that are open on a device. One closes when nothing feeds it and it has died away. */
final class BusReverbs implements AutoCloseable {
  /** Longer than a device takes to turn a reverb down, or to give its first echoes. */
  private static final double SETTLING_SECONDS = 0.2;

  private final Map<MixBus, Room> rooms = new LinkedHashMap<>();
  private final MixBus master;

  private static final class Room {
    final DeviceReverb reverb;
    boolean isFed;
    double unfedSeconds;
    double decay = 1;

    Room(DeviceReverb reverb) {
      this.reverb = reverb;
    }
  }

  BusReverbs(MixBus master) {
    this.master = master;
  }

  /** Returns a bus's reverb, for a source that sends to it in this round. */
  DeviceReverb feed(MixBus bus, SoundDevice device) {
    Room room = rooms.computeIfAbsent(bus, key -> new Room(device.newReverb()));
    room.isFed = true;
    return room.reverb;
  }

  /**
   * Returns the factor on what a voice of a bus sends to the reverb of that bus or the master. The
   * gains that follow a reverb apply to its echoes, but a device can only turn those down.
   */
  double send(MixBus bus, MixBus owner) {
    return (owner == master ? bus.level() : 1) * Math.max(1, levelAfter(owner));
  }

  private double levelAfter(MixBus owner) {
    return owner == master ? master.level() : owner.level() * master.level();
  }

  /** Ends a round, after every source has been told where to send. */
  void advance(double seconds, boolean silent) {
    for (Iterator<Map.Entry<MixBus, Room>> each = rooms.entrySet().iterator(); each.hasNext(); ) {
      Map.Entry<MixBus, Room> entry = each.next();
      MixBus bus = entry.getKey();
      Room room = entry.getValue();
      MixBus.Echoes echoes = bus.reverb();
      double amount = echoes.amount();
      if (amount > 0) {
        // OpenAL lets the old echoes ring on at their old gain when the decay changes.
        room.decay = echoes.seconds();
      }
      room.reverb.control(silent ? 0 : amount * Math.min(1, levelAfter(bus)), room.decay);
      room.unfedSeconds = room.isFed ? 0 : room.unfedSeconds + seconds;
      room.isFed = false;
      if (room.unfedSeconds > SETTLING_SECONDS + (amount == 0 ? 0 : 1.5 * room.decay)) {
        room.reverb.close();
        each.remove();
      }
    }
  }

  @Override
  public void close() {
    rooms.values().forEach(room -> room.reverb.close());
    rooms.clear();
  }
}
