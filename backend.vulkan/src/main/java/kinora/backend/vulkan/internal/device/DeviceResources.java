package kinora.backend.vulkan.internal.device;

import java.util.ArrayList;
import java.util.List;

/** Closes what it is given, the last first, so that a half-built owner can be taken down. */
public final class DeviceResources implements DeviceResource {
  private final List<DeviceResource> owned = new ArrayList<>();

  public <T extends DeviceResource> T own(T resource) {
    owned.add(resource);
    return resource;
  }

  public void onClose(DeviceResource action) {
    owned.add(action);
  }

  /** Closes all that it holds. It can then be used again. */
  @Override
  public void close() {
    while (!owned.isEmpty()) {
      owned.remove(owned.size() - 1).close();
    }
  }
}
