package kinora.backend.software.internal.desktop.window;

import java.awt.Canvas;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.GraphicsConfiguration;
import java.awt.Point;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.input.PointerButton;
import org.jspecify.annotations.Nullable;

/** Hears a window's events on AWT's thread, and keeps them for the game's. */
final class AwtEvents {
  private static final int MOUSE = 0;

  private final Canvas canvas;
  private final Queue<Consumer<WindowEvents>> queue = new ConcurrentLinkedQueue<>();
  private final AwtKeyboard keyboard;
  private int width = -1;
  private int height = -1;
  private double scale = 1;

  AwtEvents(Frame frame, Canvas canvas) {
    this.canvas = canvas;
    var mouse = new Mouse();
    canvas.addMouseListener(mouse);
    canvas.addMouseMotionListener(mouse);
    canvas.addMouseWheelListener(mouse);
    keyboard = new AwtKeyboard(canvas, queue::add);
    canvas.addKeyListener(keyboard);
    canvas.setFocusTraversalKeysEnabled(false);
    var state = new State();
    frame.addWindowListener(state);
    frame.addWindowFocusListener(state);
    var geometry = new Geometry();
    canvas.addComponentListener(geometry);
    frame.addComponentListener(geometry);
    canvas.addPropertyChangeListener("graphicsConfiguration", change -> measure());
  }

  void poll(WindowEvents events) {
    // AWT's thread can fall asleep just as an event arrives (EventQueue.getNextEvent), and then
    // sleeps until the next. Without this a key's release could wait for ever.
    EventQueue.invokeLater(() -> {});
    for (var event = queue.poll(); event != null; event = queue.poll()) {
      event.accept(events);
    }
  }

  /** Reports the canvas's size in pixels, if that or the display scale has changed. */
  void measure() {
    GraphicsConfiguration screen = canvas.getGraphicsConfiguration();
    double newScale = screen == null ? scale : screen.getDefaultTransform().getScaleX();
    int newWidth = (int) Math.ceil(canvas.getWidth() * newScale);
    int newHeight = (int) Math.ceil(canvas.getHeight() * newScale);
    if (newWidth != width || newHeight != height || newScale != scale) {
      width = newWidth;
      height = newHeight;
      scale = newScale;
      queue.add(events -> events.resized(newWidth, newHeight, newScale));
    }
  }

  private final class Geometry extends ComponentAdapter {
    @Override
    public void componentResized(ComponentEvent event) {
      measure();
    }

    @Override
    public void componentMoved(ComponentEvent event) {
      measure();
    }
  }

  private final class State extends WindowAdapter {
    @Override
    public void windowClosing(WindowEvent event) {
      queue.add(WindowEvents::closeRequested);
    }

    @Override
    public void windowIconified(WindowEvent event) {
      queue.add(events -> events.minimized(true));
    }

    @Override
    public void windowDeiconified(WindowEvent event) {
      queue.add(events -> events.minimized(false));
    }

    @Override
    public void windowGainedFocus(WindowEvent event) {
      canvas.requestFocusInWindow();
      queue.add(events -> events.focused(true));
    }

    @Override
    public void windowLostFocus(WindowEvent event) {
      keyboard.reset();
      queue.add(events -> events.focused(false));
    }
  }

  private final class Mouse extends MouseAdapter {
    private @Nullable Point onScreen;

    /** The system also reports a mouse that lies still, when the window changes under it. */
    @Override
    public void mouseMoved(MouseEvent event) {
      double x = event.getX() * scale;
      double y = event.getY() * scale;
      Point before = onScreen;
      onScreen = event.getLocationOnScreen();
      if (event.getID() == MouseEvent.MOUSE_ENTERED || onScreen.equals(before)) {
        queue.add(events -> events.pointerPlaced(MOUSE, x, y));
      } else {
        queue.add(events -> events.pointerMoved(MOUSE, x, y));
      }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      mouseMoved(event);
    }

    @Override
    public void mouseEntered(MouseEvent event) {
      mouseMoved(event);
    }

    @Override
    public void mouseExited(MouseEvent event) {
      queue.add(events -> events.pointerLeft(MOUSE));
    }

    @Override
    public void mousePressed(MouseEvent event) {
      // On X11 the sideways wheel arrives as buttons 4 and 5.
      int number = event.getButton();
      if (AwtSystem.CURRENT == AwtSystem.X11 && (number == 4 || number == 5)) {
        mouseMoved(event);
        queue.add(events -> events.wheel(number == 4 ? -1 : 1, 0));
      }
      report(event, true);
    }

    @Override
    public void mouseReleased(MouseEvent event) {
      report(event, false);
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
      // Elsewhere it arrives as the upright wheel with a Shift that no key is holding.
      boolean sideways =
          AwtSystem.CURRENT != AwtSystem.X11 && event.isShiftDown() && !keyboard.isShiftDown();
      double notches = event.getPreciseWheelRotation();
      // Windows may send the wheel to the focused window while the mouse is elsewhere.
      if (canvas.contains(event.getPoint())) {
        mouseMoved(event);
      }
      queue.add(events -> events.wheel(sideways ? notches : 0, sideways ? 0 : -notches));
    }

    private void report(MouseEvent event, boolean down) {
      PointerButton button = button(event.getButton());
      if (button != null) {
        mouseMoved(event);
        queue.add(events -> events.pointerButton(MOUSE, button, down));
      }
    }

    private static @Nullable PointerButton button(int number) {
      int back = AwtSystem.CURRENT == AwtSystem.X11 ? 6 : 4;
      return switch (number) {
        case MouseEvent.BUTTON1 -> PointerButton.PRIMARY;
        case MouseEvent.BUTTON2 -> PointerButton.MIDDLE;
        case MouseEvent.BUTTON3 -> PointerButton.SECONDARY;
        default ->
            number == back ? PointerButton.BACK : number == back + 1 ? PointerButton.FORWARD : null;
      };
    }
  }
}
