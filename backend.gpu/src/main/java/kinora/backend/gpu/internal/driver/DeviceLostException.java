package kinora.backend.gpu.internal.driver;

/** The device was reset or removed. All that was made on it must be closed. */
public final class DeviceLostException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public DeviceLostException(String message) {
    super(message);
  }
}
