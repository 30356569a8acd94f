package kinora.backend.vulkan.internal.device;

/**
 * How to open a device.
 *
 * @param validate whether any message from the validation layers is an error
 * @param device part of the name of the device to use, or empty for the best one
 * @param alwaysStage whether to copy buffers to the device even if it shares the host's memory
 */
public record DeviceSettings(boolean validate, String device, boolean alwaysStage) {
  /** Returns the defaults, as changed by the system properties. */
  public static DeviceSettings fromProperties() {
    return new DeviceSettings(
        Boolean.getBoolean("kinora.vulkan.validate"),
        System.getProperty("kinora.vulkan.device", ""),
        false);
  }
}
