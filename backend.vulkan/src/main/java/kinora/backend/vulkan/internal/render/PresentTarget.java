package kinora.backend.vulkan.internal.render;

import java.util.List;
import org.lwjgl.vulkan.VkInstance;

/** A window, as a renderer presents to it. */
public interface PresentTarget {
  /** Returns the instance extensions that its surface needs. */
  List<String> extensions();

  /** Creates a surface, which the caller destroys. */
  long createSurface(VkInstance instance);

  /** Returns its width in pixels. */
  int width();

  /** Returns its height in pixels. */
  int height();

  /** Returns the {@code VkPresentModeKHR} that it prefers: immediate, mailbox or FIFO. */
  int presentMode();

  /** Called before each frame is presented. It may wait, and the size may change meanwhile. */
  void beforePresent();
}
