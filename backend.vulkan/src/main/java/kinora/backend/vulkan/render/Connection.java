package kinora.backend.vulkan.render;

import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;
import static org.lwjgl.vulkan.VK10.*;

import java.util.List;
import kinora.backend.vulkan.device.Gpu;
import kinora.backend.vulkan.device.Instance;
import kinora.backend.vulkan.device.Resource;
import kinora.backend.vulkan.device.Resources;
import kinora.backend.vulkan.device.Settings;
import kinora.backend.vulkan.memory.Texture;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.DrawList;
import org.jspecify.annotations.Nullable;

/** All that a renderer has opened, from the instance up. It is lost and reopened as a whole. */
final class Connection implements Resource {
  private final Resources owner = new Resources();
  private final Instance instance;
  private final Canvas canvas;
  private final @Nullable Presenter presenter;

  Connection(Settings settings, @Nullable Screen screen) {
    try {
      var opened = new Instance(settings, screen == null ? List.of() : screen.extensions());
      instance = opened;
      owner.onClose(opened::close);
      long surface = screen == null ? VK_NULL_HANDLE : screen.createSurface(opened.handle());
      if (screen != null) {
        owner.onClose(() -> vkDestroySurfaceKHR(opened.handle(), surface, null));
      }
      Gpu gpu = owner.own(new Gpu(opened, surface));
      canvas = new Canvas(gpu, owner);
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

  Canvas canvas() {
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
    Texture picture = canvas.picture();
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
