package kinora.services.audio.internal.platform;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;
import kinora.services.audio.internal.recording.LoopedPcm;

/** A device's copies of sounds, by number. One that has not been played for a while is freed. */
public final class DeviceSounds {
  private static final double IDLE_SECONDS = 30;

  private final Map<LoopedPcm, Copy> copies = new HashMap<>();
  private final ToIntFunction<LoopedPcm> upload;
  private final IntConsumer free;

  private static final class Copy {
    final int number;
    int users;
    double idle;

    Copy(int number) {
      this.number = number;
    }
  }

  public DeviceSounds(ToIntFunction<LoopedPcm> upload, IntConsumer free) {
    this.upload = upload;
    this.free = free;
  }

  /** Returns the number of a sound's copy, which is kept until it is released. */
  public int acquire(LoopedPcm sound) {
    Copy copy = copies.computeIfAbsent(sound, key -> new Copy(upload.applyAsInt(key)));
    copy.users++;
    return copy.number;
  }

  public void release(LoopedPcm sound) {
    requireNonNull(copies.get(sound)).users--;
  }

  /** Lets some seconds pass. */
  public void age(double seconds) {
    for (Iterator<Copy> each = copies.values().iterator(); each.hasNext(); ) {
      Copy copy = each.next();
      copy.idle = copy.users > 0 ? 0 : copy.idle + seconds;
      if (copy.idle > IDLE_SECONDS) {
        free.accept(copy.number);
        each.remove();
      }
    }
  }

  /** Frees every copy. */
  public void clear() {
    copies.values().forEach(copy -> free.accept(copy.number));
    copies.clear();
  }
}
