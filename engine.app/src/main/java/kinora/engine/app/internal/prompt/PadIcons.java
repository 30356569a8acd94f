package kinora.engine.app.internal.prompt;

import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.GamepadKind;
import kinora.engine.app.internal.prompt.PromptIcon.IconForm;

/** What each family of gamepads calls its controls. */
record PadIcons(GamepadKind kind) {
  static final String DPAD = "D-pad";

  PromptIcon of(GamepadButton button) {
    return switch (button) {
      case SOUTH -> face(named("A", "Cross", "B"), 0, -1);
      case EAST -> face(named("B", "Circle", "A"), 1, 0);
      case WEST -> face(named("X", "Square", "Y"), -1, 0);
      case NORTH -> face(named("Y", "Triangle", "X"), 0, 1);
      case LEFT_BUMPER -> pill("LB", "L1", "L");
      case RIGHT_BUMPER -> pill("RB", "R1", "R");
      case BACK -> pill("Back", "Share", "Minus");
      case START -> pill("Start", "Options", "Plus");
      case GUIDE -> pill("Guide", "PS", "Home");
      case LEFT_STICK -> pill("LS", "L3", "LS");
      case RIGHT_STICK -> pill("RS", "R3", "RS");
      case DPAD_UP -> PromptIcon.sideOf(IconForm.DPAD, DPAD, "", 0, 1);
      case DPAD_RIGHT -> PromptIcon.sideOf(IconForm.DPAD, DPAD, "", 1, 0);
      case DPAD_DOWN -> PromptIcon.sideOf(IconForm.DPAD, DPAD, "", 0, -1);
      case DPAD_LEFT -> PromptIcon.sideOf(IconForm.DPAD, DPAD, "", -1, 0);
    };
  }

  PromptIcon of(GamepadAxis axis, int sign) {
    return switch (axis) {
      case LEFT_X -> stick("L", sign, 0);
      case LEFT_Y -> stick("L", 0, sign);
      case RIGHT_X -> stick("R", sign, 0);
      case RIGHT_Y -> stick("R", 0, sign);
      case LEFT_TRIGGER -> pill("LT", "L2", "ZL");
      case RIGHT_TRIGGER -> pill("RT", "R2", "ZR");
    };
  }

  static String stickName(String mark) {
    return mark.equals("L") ? "Left Stick" : "Right Stick";
  }

  private static PromptIcon stick(String mark, int x, int y) {
    return PromptIcon.sideOf(IconForm.STICK, stickName(mark), mark, x, y);
  }

  private PromptIcon face(String name, int x, int y) {
    IconForm form =
        switch (kind) {
          case XBOX -> IconForm.XBOX_FACE;
          case PLAYSTATION -> IconForm.PLAYSTATION_FACE;
          case NINTENDO, GENERIC -> IconForm.FACE;
        };
    return new PromptIcon(form, name, name, x, y);
  }

  private PromptIcon pill(String xbox, String playStation, String nintendo) {
    return PromptIcon.marked(IconForm.PILL, named(xbox, playStation, nintendo));
  }

  private String named(String xbox, String playStation, String nintendo) {
    return switch (kind) {
      case XBOX, GENERIC -> xbox;
      case PLAYSTATION -> playStation;
      case NINTENDO -> nintendo;
    };
  }
}
