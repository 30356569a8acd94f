package kinora.backend.software.internal;

import kinora.engine.api.backend.Backend;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.Renderer;

/** The backend that draws on the processor, in pure Java. */
public final class SoftwareBackend implements Backend {
  @Override
  public String name() {
    return "software";
  }

  @Override
  public Renderer openOffscreen() {
    return new OffscreenRenderer();
  }

  @Override
  public NativeWindow openWindow() {
    return SoftwareSeam.PLATFORM.openWindow();
  }

  @Override
  public Device probe() {
    int cores = Runtime.getRuntime().availableProcessors();
    String processor = "%s processor, %d-core".formatted(System.getProperty("os.arch"), cores);
    return Device.of(processor, Device.Kind.CPU);
  }
}
