package kinora.backend.glfw.internal.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_CAPTURED;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_NORMAL;
import static org.lwjgl.glfw.GLFW.glfwCreateCursor;
import static org.lwjgl.glfw.GLFW.glfwDestroyCursor;
import static org.lwjgl.glfw.GLFW.glfwSetCursor;
import static org.lwjgl.glfw.GLFW.glfwSetInputMode;

import java.util.function.Consumer;
import kinora.engine.api.scene.Image;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** A window's cursor: its image, and whether it shows and can leave. */
final class GlfwCursor implements AutoCloseable {
  private final long window;
  private long image;
  private long blank;
  private boolean visible = true;
  private boolean confined;
  private Consumer<GlfwCursor> lastImage = cursor -> cursor.setImage(null, 0, 0);

  GlfwCursor(long window) {
    this.window = window;
  }

  boolean setVisible(boolean shows) {
    visible = shows;
    return apply();
  }

  boolean setConfined(boolean stays) {
    confined = stays;
    return apply();
  }

  /** Takes an image, or with null returns to the system's. */
  boolean setImage(@Nullable Image picture, int hotX, int hotY) {
    long next = picture == null ? MemoryUtil.NULL : create(picture, hotX, hotY);
    if (picture != null && next == MemoryUtil.NULL) {
      return false;
    }
    destroy(image);
    image = next;
    lastImage = cursor -> cursor.setImage(picture, hotX, hotY);
    return apply();
  }

  /** Becomes as another window's cursor was. */
  void succeed(GlfwCursor old) {
    visible = old.visible;
    confined = old.confined;
    old.lastImage.accept(this);
  }

  @Override
  public void close() {
    destroy(image);
    destroy(blank);
  }

  /** GLFW's mode that both hides and confines makes positions relative, so a blank image hides. */
  private boolean apply() {
    if (!visible && blank == MemoryUtil.NULL) {
      blank = create(Image.ofArgb(16, 16, new int[16 * 16]), 0, 0);
    }
    return Glfw.attempt(
        () -> {
          glfwSetCursor(window, visible ? image : blank);
          glfwSetInputMode(
              window, GLFW_CURSOR, confined ? GLFW_CURSOR_CAPTURED : GLFW_CURSOR_NORMAL);
        });
  }

  private static long create(Image picture, int hotX, int hotY) {
    long[] made = {MemoryUtil.NULL};
    Glfw.withImage(picture, pixels -> made[0] = glfwCreateCursor(pixels, hotX, hotY));
    return made[0];
  }

  private static void destroy(long cursor) {
    if (cursor != MemoryUtil.NULL) {
      glfwDestroyCursor(cursor);
    }
  }
}
