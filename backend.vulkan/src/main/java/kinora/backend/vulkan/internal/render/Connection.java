package kinora.backend.vulkan.internal.render;

import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;
import static org.lwjgl.vulkan.VK10.*;

import java.util.List;
import kinora.backend.vulkan.internal.device.DeviceSettings;
import kinora.backend.vulkan.internal.device.DeviceTexture;
import kinora.backend.vulkan.internal.device.Gpu;
import kinora.backend.vulkan.internal.device.Instance;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.internal.hosting.Closer;
import org.jspecify.annotations.Nullable;

/** All that a renderer has opened, from the instance up. It is lost and reopened as a whole. */
final class Connection implements AutoCloseable {
  final Instance instance;
  final FrameDrawer drawer;
  private final Closer owner = new Closer();
  private final @Nullable Presenter presenter;

  Connection(DeviceSettings settings, @Nullable PresentTarget screen) {
    try {
      instance = new Instance(settings, screen == null ? List.of() : screen.extensions(), owner);
      long surface = screen == null ? VK_NULL_HANDLE : screen.createSurface(instance.handle);
      if (screen != null) {
        owner.add(() -> vkDestroySurfaceKHR(instance.handle, surface, null));
      }
      Gpu gpu = Gpu.open(instance, surface, owner);
      drawer = new FrameDrawer(gpu, owner);
      presenter = screen == null ? null : new Presenter(gpu, owner, surface, screen);
      // An emulated device compiles on first use whatever is done here.
      if (screen != null && gpu.adapter().describe().kind() == Device.Kind.GPU) {
        drawer.pipelines.warmUp();
      }
    } catch (RuntimeException | LinkageError e) {
      throw owner.closeAfter(e);
    }
  }

  Device device() {
    return drawer.gpu.adapter().describe();
  }

  void draw(DrawList list) {
    drawer.draw(list);
    present();
  }

  void present() {
    DeviceTexture picture = drawer.picture();
    if (presenter != null && picture != null) {
      presenter.present(picture);
    }
  }

  @Override
  public void close() {
    drawer.gpu.waitIdle();
    owner.close();
  }
}
