package kinora.backend.glfw.internal.window;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.internal.check.Throwables;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that a system allows to use windows, when it is not the game's. The game's thread
 * waits while this one works for it, so the two never touch a window at once.
 */
final class FirstThread {
  private final Executor executor;
  private volatile @Nullable Thread thread;

  /** Takes what runs work on that thread, in order. */
  FirstThread(Executor executor) {
    this.executor = executor;
  }

  /** Runs work there, and returns or throws as it does. An interrupt does not end the wait. */
  <T extends @Nullable Object> T call(Supplier<T> work) {
    if (Thread.currentThread().equals(thread)) {
      return work.get();
    }
    var outcome = new CompletableFuture<Supplier<T>>();
    executor.execute(
        () -> {
          thread = Thread.currentThread();
          try {
            T result = work.get();
            outcome.complete(() -> result);
          } catch (Throwable e) {
            outcome.complete(
                () -> {
                  throw Throwables.unchanged(e);
                });
          }
        });
    return outcome.join().get();
  }

  /** Returns a window whose every method runs there. Its events reach the thread that polls. */
  NativeWindow confine(NativeWindow window) {
    return proxy(
        NativeWindow.class,
        (self, method, arguments) -> {
          if (arguments == null || !(arguments[0] instanceof WindowEvents listener)) {
            return this.<@Nullable Object>call(() -> invoke(window, method, arguments));
          }
          List<Consumer<WindowEvents>> events = new ArrayList<>();
          WindowEvents recorder =
              proxy(
                  WindowEvents.class,
                  (unused, event, values) -> events.add(target -> invoke(target, event, values)));
          call(
              () -> {
                window.poll(recorder);
                return true;
              });
          events.forEach(event -> event.accept(listener));
          return null;
        });
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static @Nullable Object invoke(
      Object target, Method method, Object @Nullable [] arguments) {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      throw Throwables.unchanged(Objects.requireNonNullElse(e.getCause(), e));
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
