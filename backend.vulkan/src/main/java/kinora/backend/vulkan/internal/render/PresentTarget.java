package kinora.backend.vulkan.internal.render;

import java.util.List;
import org.lwjgl.vulkan.VkInstance;

/** A window, as a renderer presents to it. */
public interface PresentTarget {
  /** How frames reach the display. */
  enum Presenting {
    /** Each in its turn, waiting for the display. */
    IN_TURN,
    /** The latest at each refresh, without waiting. */
    LATEST,
    /** As soon as the driver can, even if that tears. */
    AT_ONCE
  }

  /** Returns the instance extensions that its surface needs. */
  List<String> extensions();

  /** Creates a surface, which the caller destroys. */
  long createSurface(VkInstance instance);

  /** Returns its width in pixels. */
  int width();

  /** Returns its height in pixels. */
  int height();

  Presenting presenting();

  /** Called before each frame is presented. It may wait, and the size may change meanwhile. */
  void beforePresent();
}
