package kinora.engine.loop.internal.latch;

import java.nio.ByteBuffer;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.GamepadKind;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.internal.hosting.GamepadService.GamepadEvents;
import kinora.engine.api.scene.Image;

/**
 * Events as bytes: a code, then the arguments, with enums as their ordinals. Live events take this
 * form too, so a run and its replay go through the same code. Recordings store the codes, so a code
 * never changes its meaning.
 */
public final class EventCodes {
  static final byte KEY = 0;
  static final byte TYPED = 1;
  static final byte POINTER_MOVED = 2;
  static final byte POINTER_BUTTON = 3;
  static final byte POINTER_LEFT = 4;
  static final byte WHEEL = 5;
  static final byte RESIZED = 6;
  static final byte FOCUSED = 7;
  static final byte MINIMIZED = 8;
  static final byte CLOSE_REQUESTED = 9;
  static final byte PAD_CONNECTED = 10;
  static final byte PAD_DISCONNECTED = 11;
  static final byte PAD_BUTTON = 12;
  static final byte PAD_AXIS = 13;
  static final byte KEY_MARKED = 14;
  static final byte POINTER_PLACED = 15;
  static final byte POINTER_CANCELLED = 16;
  static final byte EDGES_COVERED = 17;
  static final byte KNOWN_PAD_CONNECTED = 18;

  /** The largest position or travel, which keeps sums and model units finite. */
  private static final double MOST = 1e12;

  private static final Key[] KEYS = Key.values();
  private static final PointerButton[] POINTER_BUTTONS = PointerButton.values();
  private static final GamepadButton[] PAD_BUTTONS = GamepadButton.values();
  private static final GamepadAxis[] AXES = GamepadAxis.values();
  private static final GamepadKind[] PAD_KINDS = GamepadKind.values();

  private EventCodes() {}

  /**
   * Plays the events that remain in a buffer.
   *
   * @throws IllegalArgumentException if a value is out of range
   * @throws java.nio.BufferUnderflowException if the last event is incomplete
   */
  public static void play(ByteBuffer in, WindowEvents window, GamepadEvents pads) {
    while (in.hasRemaining()) {
      byte code = in.get();
      switch (code) {
        case KEY -> window.key(member(in, KEYS), isSet(in));
        case TYPED -> window.typed(upTo(in, Character.MAX_CODE_POINT));
        case POINTER_MOVED -> window.pointerMoved(in.getInt(), number(in), number(in));
        case POINTER_BUTTON ->
            window.pointerButton(in.getInt(), member(in, POINTER_BUTTONS), isSet(in));
        case POINTER_LEFT -> window.pointerLeft(in.getInt());
        case WHEEL -> window.wheel(number(in), number(in));
        case RESIZED -> window.resized(side(in), side(in), number(in));
        case FOCUSED -> window.focused(isSet(in));
        case MINIMIZED -> window.minimized(isSet(in));
        case CLOSE_REQUESTED -> window.closeRequested();
        case PAD_CONNECTED -> pads.connected(in.getInt(), GrowingBuffer.getText(in));
        case PAD_DISCONNECTED -> pads.disconnected(in.getInt());
        case PAD_BUTTON -> pads.button(in.getInt(), member(in, PAD_BUTTONS), isSet(in));
        case PAD_AXIS -> pads.axis(in.getInt(), member(in, AXES), number(in));
        case KEY_MARKED -> window.keyMarked(member(in, KEYS), upTo(in, Character.MAX_CODE_POINT));
        case POINTER_PLACED -> window.pointerPlaced(in.getInt(), number(in), number(in));
        case POINTER_CANCELLED -> window.pointerCancelled(in.getInt());
        case EDGES_COVERED -> window.edgesCovered(side(in), side(in), side(in), side(in));
        case KNOWN_PAD_CONNECTED ->
            pads.connected(
                in.getInt(),
                GrowingBuffer.getText(in),
                member(in, PAD_KINDS),
                GrowingBuffer.getText(in));
        default -> throw new IllegalArgumentException("unknown event " + code);
      }
    }
  }

  public static byte code(Enum<?> constant) {
    return (byte) constant.ordinal();
  }

  public static byte flag(boolean value) {
    return (byte) (value ? 1 : 0);
  }

  /** Reads one byte as the ordinal of one of the given constants. */
  public static <E> E member(ByteBuffer in, E[] constants) {
    int ordinal = Byte.toUnsignedInt(in.get());
    if (ordinal >= constants.length) {
      throw new IllegalArgumentException(
          "unknown " + constants[0].getClass().getSimpleName() + " " + ordinal);
    }
    return constants[ordinal];
  }

  public static boolean isUsable(double value) {
    return Math.abs(value) <= MOST;
  }

  private static boolean isSet(ByteBuffer in) {
    return in.get() != 0;
  }

  private static double number(ByteBuffer in) {
    double value = in.getDouble();
    if (!isUsable(value)) {
      throw new IllegalArgumentException("an event holds the number " + value);
    }
    return value;
  }

  private static int side(ByteBuffer in) {
    return upTo(in, Image.MAX_SIZE);
  }

  private static int upTo(ByteBuffer in, int most) {
    int value = in.getInt();
    if (value < 0 || value > most) {
      throw new IllegalArgumentException("an event holds the number " + value);
    }
    return value;
  }
}
