package kinora.backend.gpu.internal.driver;

/** A texture that a driver has made, and that only it can use. */
public interface DriverTexture {
  int width();

  int height();

  int pages();
}
