package kinora.backend.vulkan.internal.device;

/** Something on a device that must be released by hand. */
public interface DeviceResource extends AutoCloseable {
  @Override
  void close();
}
