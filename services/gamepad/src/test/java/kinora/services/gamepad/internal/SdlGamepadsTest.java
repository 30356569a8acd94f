package kinora.services.gamepad.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.sdl.SDLGamepad.*;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.GamepadKind;
import kinora.engine.api.internal.hosting.GamepadService.GamepadEvents;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLHints;

/** The service on the real SDL, with virtual joysticks. */
@Timeout(30)
class SdlGamepadsTest implements GamepadEvents {
  private final SdlGamepads service = new SdlGamepads();
  private final List<VirtualPad> plugged = new ArrayList<>();
  private final Map<Integer, String> names = new HashMap<>();
  private final List<String> buttons = new ArrayList<>();
  private final Map<GamepadAxis, Double> axes = new EnumMap<>(GamepadAxis.class);
  private GamepadKind kind;

  @BeforeAll
  static void startSdl() {
    Sdl.loadLwjgl();
    // This hides the machine's real pads.
    SDLHints.SDL_SetHint(
        SDLHints.SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT,
        "0x0000/0x0000,0x045e/0x028e,0x054c/0x0ce6,0x057e/0x2009");
    Sdl.start();
  }

  @AfterAll
  static void stopSdl() {
    Sdl.stop();
  }

  @AfterEach
  void unplug() {
    service.close();
    plugged.forEach(VirtualPad::close);
  }

  @Test
  void eachButtonIsWhereSdlNamesIt() {
    VirtualPad pad = start(new VirtualPad("Pad"));
    String[] inOrder =
        ("a b x y leftshoulder rightshoulder back start guide leftstick rightstick"
                + " dpup dpright dpdown dpleft")
            .split(" ", -1);
    for (GamepadButton button : GamepadButton.values()) {
      int code = SDL_GetGamepadButtonFromString(inOrder[button.ordinal()]);
      buttons.clear();
      pad.button(code, true);
      poll(() -> buttons.size() == 1);
      pad.button(code, false);
      poll(() -> buttons.size() == 2);
      assertEquals(List.of("0 " + button + " true", "0 " + button + " false"), buttons);
    }
    await(() -> !SDLEvents.SDL_HasEvent(SDLEvents.SDL_EVENT_JOYSTICK_BUTTON_DOWN));
  }

  @Test
  void sticksPointUpAndTriggersRestAtZero() {
    VirtualPad pad = start(new VirtualPad("Pad"));
    pad.axis(SDL_GAMEPAD_AXIS_LEFTX, Short.MIN_VALUE);
    pad.axis(SDL_GAMEPAD_AXIS_LEFTY, Short.MIN_VALUE);
    pad.axis(SDL_GAMEPAD_AXIS_RIGHTX, Short.MAX_VALUE);
    pad.axis(SDL_GAMEPAD_AXIS_RIGHTY, 8192);
    pad.axis(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, Short.MAX_VALUE);
    poll(() -> List.copyOf(axes.values()).equals(List.of(-1.0, 1.0, 1.0, -0.25, 0.0, 1.0)));
    pad.axis(SDL_GAMEPAD_AXIS_LEFT_TRIGGER, 0);
    poll(() -> axes.get(GamepadAxis.LEFT_TRIGGER) != 0);
    assertEquals(0.5, axes.get(GamepadAxis.LEFT_TRIGGER));
  }

  @Test
  void aPadWithoutTriggersReadsThemAsReleased() {
    start(new VirtualPad("Pad", 0, 0, 2)).axis(SDL_GAMEPAD_AXIS_LEFTX, Short.MAX_VALUE);
    poll(() -> !axes.isEmpty());
    assertEquals(List.of(1.0, 0.0, 0.0, 0.0, 0.0, 0.0), List.copyOf(axes.values()));
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0, GENERIC",
    "0x045e, 0x028e, XBOX",
    "0x054c, 0x0ce6, PLAYSTATION",
    "0x057e, 0x2009, NINTENDO"
  })
  void theFamilyIsKnownFromTheDevice(int vendor, int product, GamepadKind expected) {
    start(new VirtualPad("Pad", vendor, product, 6));
    assertEquals(expected, kind);
  }

  @Test
  void aPressBetweenTwoFramesIsHeard() {
    VirtualPad pad = start(new VirtualPad("Pad"));
    for (boolean down : List.of(true, false)) {
      pad.button(SDL_GAMEPAD_BUTTON_SOUTH, down);
      // SDL ends each rumble in an update, which the service follows with a read.
      for (int i = 0; i < 2; i++) {
        pad.motors.clear();
        service.rumble(0, 1, 1, 0.001);
        await(() -> pad.motors.size() == 2);
      }
    }
    service.poll(this);
    assertEquals(List.of("0 SOUTH true", "0 SOUTH false"), buttons);
  }

  @Test
  void padsThatComeBackInAnotherOrderGetTheirOwnIds() {
    VirtualPad red = start(new VirtualPad("Red"));
    VirtualPad blue = plug(new VirtualPad("Blue 遊"));
    assertEquals(Map.of(0, "Red", 1, "Blue 遊"), names);
    red.close();
    blue.close();
    poll(names::isEmpty);

    plug(new VirtualPad("Green"));
    VirtualPad back = plug(new VirtualPad("Blue 遊"));
    plug(new VirtualPad("Red"));
    assertEquals(Map.of(0, "Red", 1, "Blue 遊", 2, "Green"), names);
    back.button(SDL_GAMEPAD_BUTTON_START, true);
    poll(() -> !buttons.isEmpty());
    assertEquals(List.of("1 START true"), buttons);
  }

  @Test
  void aRumbleReachesOnePadAndEndsWithNoFrame() {
    VirtualPad first = start(new VirtualPad("Pad"));
    VirtualPad second = plug(new VirtualPad("Pad"));
    service.rumble(7, 1, 1, 1);
    service.rumble(1, 1, 0.25, 0.0001);
    await(() -> second.motors.size() == 2);
    assertEquals(List.of("ffff 4000", "0 0"), second.motors);
    assertEquals(List.of(), first.motors);
  }

  @Test
  void closingStopsTheMotorsEvenOnAnInterruptedThread() {
    VirtualPad pad = start(new VirtualPad("Pad"));
    service.rumble(0, 0, 1, 60);
    await(() -> !pad.motors.isEmpty());
    Thread.currentThread().interrupt();
    service.close();
    assertTrue(Thread.interrupted());
    assertEquals(List.of("0 ffff", "0 0"), pad.motors);
  }

  /** Starts the service with a pad that is there already. */
  private VirtualPad start(VirtualPad pad) {
    service.start(null);
    return plug(pad);
  }

  private VirtualPad plug(VirtualPad pad) {
    plugged.add(pad);
    int before = names.size();
    poll(() -> names.size() > before);
    return pad;
  }

  private void poll(BooleanSupplier until) {
    await(
        () -> {
          service.poll(this);
          return until.getAsBoolean();
        });
  }

  private void await(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      assertFalse(Thread.interrupted(), () -> "gave up with " + List.of(names, buttons, axes));
      LockSupport.parkNanos(1_000_000);
    }
  }

  @Override
  public void connected(int id, String name, GamepadKind kind, String serial) {
    names.put(id, name);
    this.kind = kind;
  }

  @Override
  public void disconnected(int id) {
    names.remove(id);
  }

  @Override
  public void button(int id, GamepadButton button, boolean down) {
    buttons.add(id + " " + button + " " + down);
  }

  @Override
  public void axis(int id, GamepadAxis axis, double value) {
    assertTrue(Math.abs(value) <= 1);
    axes.put(axis, Math.round(value * 1000) / 1000.0);
  }
}
