package kinora.engine.app.internal.prompt;

import java.util.List;
import java.util.function.Supplier;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.GamepadKind;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.internal.hosting.KeyLetters;
import kinora.engine.api.scene.Font;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Control;
import kinora.engine.app.intent.InputDevice;
import kinora.engine.app.intent.Intent;
import kinora.engine.app.intent.Prompt;
import kinora.engine.app.internal.binding.BindingTable;
import kinora.engine.app.internal.prompt.PromptIcon.IconForm;
import kinora.engine.app.internal.touch.TouchControl;
import kinora.engine.app.internal.touch.TouchLayout;

/** Chooses what a prompt shows, by what is known of the player's devices. */
public record PromptMaker(
    GamepadKind kind, KeyLetters letters, TouchLayout touch, Supplier<Font> font) {
  private static final Control TAP = Control.of(PointerButton.PRIMARY);

  public Prompt of(Intent intent, InputDevice device, BindingTable table) {
    table.requireDeclared(intent);
    if (device == InputDevice.TOUCH) {
      return onScreen(intent, table);
    }
    boolean pad = device == InputDevice.GAMEPAD;
    List<Control> controls =
        intent.buttons().stream()
            .flatMap(
                button ->
                    table.controls(button).stream().filter(c -> c.isGamepad() == pad).limit(1))
            .toList();
    List<PromptIcon> icons = controls.stream().map(this::iconOf).toList();
    boolean complete = icons.size() > 1 && icons.size() == intent.buttons().size();
    return new ControlPrompt(controls, complete ? merged(icons) : icons, font);
  }

  /** The sides of one stick, or of the directional pad, are shown as the whole of it. */
  private static List<PromptIcon> merged(List<PromptIcon> icons) {
    PromptIcon first = icons.get(0);
    boolean oneControl =
        (first.form() == IconForm.STICK || first.form() == IconForm.DPAD)
            && icons.stream()
                .allMatch(i -> i.form() == first.form() && i.mark().equals(first.mark()));
    if (!oneControl) {
      return icons;
    }
    String name = first.form() == IconForm.DPAD ? PadIcons.DPAD : PadIcons.stickName(first.mark());
    return List.of(new PromptIcon(first.form(), name, first.mark(), 0, 0));
  }

  private Prompt onScreen(Intent intent, BindingTable table) {
    ButtonIntent first = intent.buttons().get(0);
    for (TouchControl control : touch.controls()) {
      if (control.intent().buttons().stream().anyMatch(b -> b.name().equals(first.name()))) {
        IconForm form = control.isStick() ? IconForm.TOUCH_STICK : IconForm.TOUCH_BUTTON;
        return new ControlPrompt(
            List.of(), List.of(PromptIcon.marked(form, control.label())), font);
      }
    }
    return intent instanceof ButtonIntent && table.controls(first).contains(TAP)
        ? tap()
        : new ControlPrompt(List.of(), List.of(), font);
  }

  /** Returns the prompt for a finger anywhere. */
  public Prompt tap() {
    return new ControlPrompt(
        List.of(TAP), List.of(PromptIcon.marked(IconForm.TOUCH_BUTTON, "Tap")), font);
  }

  private PromptIcon iconOf(Control control) {
    for (Key key : Key.values()) {
      if (control.equals(Control.of(key))) {
        return iconOf(key, control.label());
      }
    }
    for (GamepadButton button : GamepadButton.values()) {
      if (control.equals(Control.of(button))) {
        return new PadIcons(kind).of(button);
      }
    }
    for (GamepadAxis axis : GamepadAxis.values()) {
      boolean positive = control.equals(Control.positive(axis));
      if (positive || control.equals(Control.negative(axis))) {
        return new PadIcons(kind).of(axis, positive ? 1 : -1);
      }
    }
    for (PointerButton button : PointerButton.values()) {
      if (control.equals(Control.of(button))) {
        return iconOf(button, control.label());
      }
    }
    return PromptIcon.sideOf(
        IconForm.MOUSE, "Wheel", "", 0, control.equals(Control.WHEEL_UP) ? 1 : -1);
  }

  private PromptIcon iconOf(Key key, String label) {
    return switch (key) {
      case UP -> PromptIcon.sideOf(IconForm.ARROW_KEY, "", "", 0, 1);
      case DOWN -> PromptIcon.sideOf(IconForm.ARROW_KEY, "", "", 0, -1);
      case LEFT -> PromptIcon.sideOf(IconForm.ARROW_KEY, "", "", -1, 0);
      case RIGHT -> PromptIcon.sideOf(IconForm.ARROW_KEY, "", "", 1, 0);
      default -> PromptIcon.marked(IconForm.KEY, letters.printedOn(key).orElse(label));
    };
  }

  private static PromptIcon iconOf(PointerButton button, String label) {
    return switch (button) {
      case PRIMARY -> new PromptIcon(IconForm.MOUSE, "Left Click", "", -1, 0);
      case SECONDARY -> new PromptIcon(IconForm.MOUSE, "Right Click", "", 1, 0);
      case MIDDLE -> new PromptIcon(IconForm.MOUSE, "Middle Click", "", 0, 0);
      case BACK, FORWARD -> PromptIcon.marked(IconForm.KEY, label);
    };
  }
}
