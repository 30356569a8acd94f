package kinora.engine.loop.internal.host;

import static kinora.engine.api.internal.hosting.GamepadService.LONGEST_RUMBLE_SECONDS;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.hosting.GamepadService;
import kinora.engine.loop.internal.latch.LiveEvents;
import org.jspecify.annotations.Nullable;

/**
 * The rumble of each pad. A device gets a long one in short pieces: drivers and browsers limit the
 * length, and a game that hangs must not leave a pad shaking.
 */
public final class Rumbles {
  private final LiveEvents devices;
  private final List<Shake> shakes = new ArrayList<>();
  private @Nullable GamepadService service;
  private boolean frozen;

  private static final class Shake {
    final int pad;
    final double strong;
    final double weak;
    double secondsLeft;

    /** The end of the rumble that the device has yet to be told of. */
    double secondsUnsent;

    Shake(int pad, double strong, double weak, double seconds) {
      this.pad = pad;
      this.strong = strong;
      this.weak = weak;
      secondsLeft = seconds;
    }
  }

  /** Takes what says which pads are plugged in, and whether the window has focus. */
  public Rumbles(LiveEvents devices) {
    this.devices = devices;
  }

  /** Names the service that has the motors, if there is one. */
  public void playOn(@Nullable GamepadService service) {
    this.service = service;
  }

  /** Replaces a pad's rumble, and returns whether it now has one. */
  boolean start(int pad, double strong, double weak, double seconds) {
    var shake =
        new Shake(
            pad,
            Require.clamped("strong", strong),
            Require.clamped("weak", weak),
            Require.nonNegative("seconds", seconds));
    shakes.remove(find(pad));
    boolean shaking = canShake(pad) && seconds > 0 && shake.strong + shake.weak > 0;
    if (shaking) {
      shakes.add(shake);
      send(shake);
    } else {
      stop(shake);
    }
    return shaking;
  }

  /** Lets real time pass, once a frame. */
  public void advance(double seconds) {
    for (int i = shakes.size() - 1; i >= 0; i--) {
      Shake shake = shakes.get(i);
      shake.secondsLeft -= seconds;
      if (!canShake(shake.pad)) {
        stop(shake);
      } else if (shake.secondsLeft <= 0) {
        // The device keeps its own time. A frame's may have begun long before the rumble did.
        shakes.remove(i);
      } else if (shake.secondsUnsent > 0
          && shake.secondsLeft - shake.secondsUnsent < LONGEST_RUMBLE_SECONDS / 2) {
        send(shake);
      }
    }
  }

  public double strong(int pad) {
    Shake shake = find(pad);
    return shake == null ? 0 : shake.strong;
  }

  public double weak(int pad) {
    Shake shake = find(pad);
    return shake == null ? 0 : shake.weak;
  }

  /** Says whether a portal has frozen the game, as for an advertisement. */
  void setFrozen(boolean frozen) {
    this.frozen = frozen;
    advance(0);
  }

  void worldDiscarded() {
    frozen = false;
    stopAll();
  }

  public void stopAll() {
    List.copyOf(shakes).forEach(this::stop);
  }

  private boolean canShake(int pad) {
    return !frozen && devices.surface.isFocused() && devices.isConnected(pad);
  }

  private void send(Shake shake) {
    double piece = Math.min(shake.secondsLeft, LONGEST_RUMBLE_SECONDS);
    shake.secondsUnsent = shake.secondsLeft - piece;
    if (service != null) {
      service.rumble(shake.pad, shake.strong, shake.weak, piece);
    }
  }

  private void stop(Shake shake) {
    shakes.remove(shake);
    if (service != null) {
      service.rumble(shake.pad, 0, 0, 0);
    }
  }

  private @Nullable Shake find(int pad) {
    for (Shake shake : shakes) {
      if (shake.pad == pad) {
        return shake;
      }
    }
    return null;
  }
}
