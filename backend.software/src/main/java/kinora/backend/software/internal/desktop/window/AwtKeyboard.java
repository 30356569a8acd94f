package kinora.backend.software.internal.desktop.window;

import java.awt.Canvas;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.input.Key;

/**
 * Turns AWT's key events into presses, releases and text.
 *
 * <p>On X11 an input method keeps the presses of a dead key and of the key after it from AWT. So it
 * is switched off and {@link Accents} composes, unless the player has a use for it: an input method
 * server, a Compose key, or a dead key that AWT cannot name. With it on, those two presses are
 * reported when the keys come up.
 */
final class AwtKeyboard implements KeyListener {
  private static final boolean X11 = AwtSystem.CURRENT == AwtSystem.X11;

  private final Canvas canvas;
  private final Consumer<Consumer<WindowEvents>> queue;
  private final Set<Key> held = EnumSet.noneOf(Key.class);
  private final Accents accents = new Accents();
  private boolean inputMethodOn = true;
  private boolean afterHiddenDeadKey;
  private boolean shiftDown;
  private char highSurrogate;

  AwtKeyboard(Canvas canvas, Consumer<Consumer<WindowEvents>> queue) {
    this.canvas = canvas;
    this.queue = queue;
    String modifiers = Objects.requireNonNullElse(System.getenv("XMODIFIERS"), "");
    if (X11 && !modifiers.matches(".*@im=(?!none|local).+")) {
      useInputMethod(false);
    }
  }

  /** Returns whether a Shift key is really held. */
  boolean isShiftDown() {
    return shiftDown;
  }

  /** Forgets what was under way, for when the window loses the keyboard. */
  void reset() {
    shiftDown = false;
    afterHiddenDeadKey = false;
    held.clear();
    accents.cancel();
  }

  @Override
  public void keyPressed(KeyEvent event) {
    note(event);
    if (X11) {
      compose(event);
    }
    Key key = AwtKeys.of(event);
    if (key != null) {
      held.add(key);
      press(key, event);
    }
  }

  @Override
  public void keyReleased(KeyEvent event) {
    note(event);
    Key key = AwtKeys.of(event);
    if (key != null) {
      if (!held.remove(key) && X11 && inputMethodOn && wasHidden(event)) {
        press(key, event);
      }
      queue.accept(events -> events.key(key, false));
    }
  }

  @Override
  public void keyTyped(KeyEvent event) {
    char unit = event.getKeyChar();
    if (Character.isHighSurrogate(unit)) {
      highSurrogate = unit;
    } else if (!isShortcut(event) && unit != KeyEvent.CHAR_UNDEFINED) {
      int codePoint =
          Character.isSurrogatePair(highSurrogate, unit)
              ? Character.toCodePoint(highSurrogate, unit)
              : withCapsLock(unit, event);
      type(accents.type(codePoint));
    }
  }

  private void note(KeyEvent event) {
    shiftDown = event.isShiftDown();
    // On Windows either would open the window's menu, which then takes the keyboard.
    if (event.getKeyCode() == KeyEvent.VK_ALT || event.getKeyCode() == KeyEvent.VK_F10) {
      event.consume();
    }
  }

  private void press(Key key, KeyEvent event) {
    // On X11 AltGr changes what AWT takes for the key's plain character.
    if (!(X11 && event.isAltGraphDown())) {
      int marking = AwtKeys.marking(event);
      queue.accept(events -> events.keyMarked(key, marking));
    }
    queue.accept(events -> events.key(key, true));
  }

  private void compose(KeyEvent press) {
    char character = press.getKeyChar();
    if (character != KeyEvent.CHAR_UNDEFINED) {
      afterHiddenDeadKey = false;
    }
    if (inputMethodOn || isShortcut(press)) {
      return;
    }
    if (press.getExtendedKeyCode() == KeyEvent.VK_COMPOSE) {
      // The input method has missed the start of this sequence, but has all the later ones.
      accents.startSequence();
      useInputMethod(true);
    } else if (Accents.isDeadKey(character)) {
      type(accents.pressDeadKey(character));
    } else if (character == KeyEvent.CHAR_UNDEFINED && AwtKeys.isTypingKey(press)) {
      useInputMethod(true);
    }
  }

  /** A release with no press is otherwise that of a key held since before the window had focus. */
  private boolean wasHidden(KeyEvent release) {
    if (!AwtKeys.isTypingKey(release)) {
      return false;
    }
    boolean dead = Accents.isDeadKey(release.getKeyChar());
    boolean hidden = dead || afterHiddenDeadKey;
    afterHiddenDeadKey = dead;
    return hidden;
  }

  /** Caps Lock reaches some letters, such as AZERTY's é, only through the input method. */
  private char withCapsLock(char unit, KeyEvent event) {
    boolean missed =
        !inputMethodOn
            && unit > 0x7F
            && !event.isShiftDown()
            && Character.isLowerCase(unit)
            && canvas.getToolkit().getLockingKeyState(KeyEvent.VK_CAPS_LOCK);
    return missed ? Character.toUpperCase(unit) : unit;
  }

  private void useInputMethod(boolean on) {
    inputMethodOn = on;
    canvas.enableInputMethods(on);
  }

  private void type(String text) {
    text.codePoints().forEach(codePoint -> queue.accept(events -> events.typed(codePoint)));
  }

  /** Option types on macOS. So do Control and Alt together on Windows, where they are AltGr. */
  private static boolean isShortcut(KeyEvent event) {
    return event.isMetaDown()
        || switch (AwtSystem.CURRENT) {
          case MACOS -> event.isControlDown();
          case WINDOWS -> event.isControlDown() && !event.isAltDown();
          case X11 -> event.isControlDown() || event.isAltDown();
        };
  }
}
