package kinora.backend.vulkan.internal.render;

import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;
import static org.lwjgl.vulkan.VK10.*;

import java.util.List;
import kinora.backend.vulkan.internal.device.DeviceResource;
import kinora.backend.vulkan.internal.device.DeviceResources;
import kinora.backend.vulkan.internal.device.DeviceSettings;
import kinora.backend.vulkan.internal.device.Gpu;
import kinora.backend.vulkan.internal.device.Instance;
import kinora.backend.vulkan.internal.memory.DeviceTexture;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.DrawList;
import org.jspecify.annotations.Nullable;

/** All that a renderer has opened, from the instance up. It is lost and reopened as a whole. */
final class Connection implements DeviceResource {
  private final DeviceResources owner = new DeviceResources();
  private final Instance instance;
  private final FrameDrawer canvas;
  private final @Nullable Presenter presenter;

  Connection(DeviceSettings settings, @Nullable PresentTarget screen) {
    try {
      var opened = new Instance(settings, screen == null ? List.of() : screen.extensions());
      instance = opened;
      owner.onClose(opened::close);
      long surface = screen == null ? VK_NULL_HANDLE : screen.createSurface(opened.handle());
      if (screen != null) {
        owner.onClose(() -> vkDestroySurfaceKHR(opened.handle(), surface, null));
      }
      Gpu gpu = owner.own(new Gpu(opened, surface));
      canvas = new FrameDrawer(gpu, owner);
      presenter = screen == null ? null : new Presenter(gpu, owner, surface, screen);
      // An emulated device compiles on first use whatever is done here.
      if (screen != null && gpu.adapter().describe().kind() == Device.Kind.GPU) {
        canvas.warmUp();
      }
    } catch (RuntimeException | LinkageError e) {
      owner.close();
      throw e;
    }
  }

  FrameDrawer canvas() {
    return canvas;
  }

  Device device() {
    return canvas.gpu().adapter().describe();
  }

  void draw(DrawList list) {
    canvas.draw(list);
    present();
  }

  void present() {
    DeviceTexture picture = canvas.picture();
    if (presenter != null && picture != null) {
      presenter.present(picture);
    }
  }

  void throwMessages() {
    instance.throwMessages();
  }

  @Override
  public void close() {
    canvas.gpu().waitIdle();
    owner.close();
  }
}
