package kinora.backend.glfw.internal.gamepad;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_BUTTON_A;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import kinora.backend.glfw.internal.natives.LwjglNatives;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.GamepadKind;
import kinora.engine.api.internal.hosting.GamepadService.GamepadEvents;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFWGamepadState;

/** The step from GLFW's states to the engine's events, with made-up joysticks. */
class GlfwGamepadsTest implements Joysticks, GamepadEvents {
  private final Map<Integer, Consumer<GLFWGamepadState>> slots = new HashMap<>();
  private final List<String> heard = new ArrayList<>();
  private final GlfwGamepads pads = new GlfwGamepads(() -> this);

  @BeforeEach
  void open() {
    LwjglNatives.loadCore();
    pads.open();
  }

  @Test
  void aPadKeepsItsIdWhenAnotherLeaves() {
    slots.put(0, state -> {});
    slots.put(3, state -> {});
    assertEquals(List.of("0 is Pad 0", "3 is Pad 3"), poll());
    assertEquals(List.of(), poll());

    slots.remove(0);
    slots.put(3, state -> state.buttons(GLFW_GAMEPAD_BUTTON_A, (byte) 1));
    assertEquals(List.of("0 left", "3 SOUTH"), poll());
  }

  @Test
  void sticksPointUpAndTriggersRunFromZeroToOne() {
    slots.put(
        0,
        state ->
            state
                .buttons(GLFW_GAMEPAD_BUTTON_DPAD_LEFT, (byte) 1)
                .axes(GLFW_GAMEPAD_AXIS_LEFT_Y, -0.5f)
                .axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, 1));

    assertEquals(
        List.of("0 is Pad 0", "0 DPAD_LEFT", "0 LEFT_Y 0.5", "0 RIGHT_TRIGGER 1.0"), poll());
  }

  /** GLFW leaves at 0 an axis that the pad's mapping does not name. */
  @Test
  void aTriggerThatThePadLacksIsReleasedAndOneThatItHasCanBeHalfPressed() {
    slots.put(0, state -> state.axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, 0));
    assertEquals(List.of("0 is Pad 0"), poll());
    slots.put(0, GLFWGamepadState::clear);
    assertEquals(List.of("0 RIGHT_TRIGGER 0.5"), poll());

    slots.remove(0);
    poll();
    slots.put(0, GLFWGamepadState::clear);
    assertEquals(List.of("0 is Pad 0"), poll());
  }

  @Test
  void closingReleasesTheJoysticks() {
    pads.close();

    assertTrue(heard.contains("closed"));
  }

  private List<String> poll() {
    heard.clear();
    pads.poll(this);
    return heard;
  }

  @Override
  public void refresh() {}

  @Override
  public boolean read(int slot, GLFWGamepadState state) {
    state.clear();
    state.axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, -1).axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, -1);
    slots.getOrDefault(slot, resting -> {}).accept(state);
    return slots.containsKey(slot);
  }

  @Override
  public String name(int slot) {
    return "Pad " + slot;
  }

  @Override
  public void close() {
    heard.add("closed");
  }

  @Override
  public void connected(int id, String name, GamepadKind kind, String serial) {
    heard.add(id + " is " + name);
  }

  @Override
  public void disconnected(int id) {
    heard.add(id + " left");
  }

  @Override
  public void button(int id, GamepadButton button, boolean down) {
    if (down) {
      heard.add(id + " " + button);
    }
  }

  @Override
  public void axis(int id, GamepadAxis axis, double value) {
    if (value != 0) {
      heard.add(id + " " + axis + " " + value);
    }
  }
}
