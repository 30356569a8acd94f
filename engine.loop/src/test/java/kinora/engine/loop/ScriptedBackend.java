package kinora.engine.loop;

import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import kinora.engine.api.backend.Backend;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.scene.Image;
import kinora.engine.api.window.Monitor;

/** A backend whose window is driven by the test, to run the windowed loop with no display. */
public final class ScriptedBackend implements Backend {
  private static final ThreadLocal<Window> NEXT = new ThreadLocal<>();

  /** Returns the window that the next run on this thread gets. */
  static Window prepare() {
    NEXT.set(new Window());
    return NEXT.get();
  }

  @Override
  public String name() {
    return "scripted";
  }

  @Override
  public Renderer openOffscreen() {
    return new Window();
  }

  @Override
  public NativeWindow openWindow() {
    Window window = NEXT.get();
    NEXT.remove();
    if (window == null) {
      throw new BackendException("no window was prepared");
    }
    return window;
  }

  static final class Window implements NativeWindow {
    final List<String> calls = new CopyOnWriteArrayList<>();
    final Set<Thread> threads = ConcurrentHashMap.newKeySet();
    final Queue<Consumer<WindowEvents>> events = new ConcurrentLinkedQueue<>();
    final Semaphore polls = new Semaphore(0);
    double refreshRate = 1000;
    List<Monitor> monitors = List.of();
    int monitorIndex;
    double displayScale = 1;

    /** Whether the next poll keeps the thread until the loop asks for it, as a drag does. */
    boolean dragged;

    @Override
    public void show() {
      note("show");
    }

    @Override
    public void poll(WindowEvents sink) {
      threads.add(Thread.currentThread());
      while (!events.isEmpty()) {
        events.remove().accept(sink);
      }
      polls.release();
    }

    @Override
    public void poll(WindowEvents sink, BooleanSupplier frame) {
      if (dragged) {
        dragged = false;
        note("drag");
        while (frame.getAsBoolean()) {
          Thread.onSpinWait();
        }
        note("drop");
      }
      poll(sink);
    }

    @Override
    public List<Monitor> monitors() {
      return monitors;
    }

    @Override
    public int monitorIndex() {
      return monitorIndex;
    }

    @Override
    public boolean setSize(int width, int height) {
      events.add(sink -> sink.resized(width, height, displayScale));
      return note("size " + width + "x" + height);
    }

    @Override
    public boolean setTitle(String title) {
      return note("title " + title);
    }

    @Override
    public double refreshRate() {
      return refreshRate;
    }

    @Override
    public void render(DrawList list) {
      note("render " + list.width() + "x" + list.height());
    }

    @Override
    public Image screenshot() {
      return Image.ofArgb(1, 1, new int[1]);
    }

    @Override
    public void close() {
      note("close");
    }

    private boolean note(String call) {
      threads.add(Thread.currentThread());
      return calls.add(call);
    }
  }
}
