package kinora.backend.opengl.internal.desktop;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import kinora.backend.glfw.internal.window.Glfw;

/** The context of a window that is never shown. */
final class HiddenContext extends GlfwContext {
  /** On Windows a window ends with the thread that made it, and no other can destroy it. */
  private static final Executor KEEPER =
      Executors.newSingleThreadExecutor(
          task -> {
            var thread = new Thread(task, "kinora-hidden-windows");
            thread.setDaemon(true);
            return thread;
          });

  private final Glfw glfw;

  private HiddenContext(Glfw glfw, long window) {
    super(window);
    this.glfw = glfw;
  }

  static HiddenContext open() {
    Glfw glfw = Glfw.open();
    try {
      return new HiddenContext(
          glfw,
          CompletableFuture.supplyAsync(() -> Glfw.createWindow(() -> {}, HINTS), KEEPER).join());
    } catch (CompletionException e) {
      glfw.close();
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  @Override
  void destroy() {
    CompletableFuture.runAsync(() -> Glfw.destroyWindow(window), KEEPER).join();
    glfw.close();
  }
}
