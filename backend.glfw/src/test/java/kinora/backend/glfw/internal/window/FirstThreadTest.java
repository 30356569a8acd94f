package kinora.backend.glfw.internal.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.WindowEvents;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FirstThreadTest {
  private final ExecutorService executor =
      Executors.newSingleThreadExecutor(work -> new Thread(work, "first"));
  private final FirstThread first = new FirstThread(executor);
  private final List<String> calls = new ArrayList<>();

  @AfterEach
  void stop() {
    executor.shutdown();
  }

  @Test
  void everyCallRunsThereAndEventsComeBackInOrder() {
    NativeWindow window =
        first.confine(
            fake(
                NativeWindow.class,
                (self, method, arguments) -> {
                  note(method.getName());
                  if (arguments != null && arguments[0] instanceof WindowEvents events) {
                    events.typed('a');
                    events.closeRequested();
                  }
                  return true;
                }));
    WindowEvents listener =
        fake(WindowEvents.class, (self, method, arguments) -> note(method.getName()));

    assertTrue(window.setTitle("Title"));
    window.poll(listener, () -> true);
    window.close();

    String here = Thread.currentThread().getName();
    assertEquals(
        List.of(
            "setTitle on first",
            "poll on first",
            "typed on " + here,
            "closeRequested on " + here,
            "close on first"),
        calls);
  }

  @Test
  void aFailureIsTheSameObject() {
    var failure = new BackendException("lost");
    NativeWindow window =
        first.confine(
            fake(
                NativeWindow.class,
                (self, method, arguments) -> {
                  throw failure;
                }));

    assertSame(failure, assertThrows(BackendException.class, window::show));
  }

  @Test
  void aNestedCallAndAnInterruptedOneComplete() {
    Thread.currentThread().interrupt();
    String name = first.call(() -> first.call(() -> Thread.currentThread().getName()));

    assertTrue(Thread.interrupted());
    assertEquals("first", name);
  }

  private boolean note(String call) {
    return calls.add(call + " on " + Thread.currentThread().getName());
  }

  private static <T> T fake(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
