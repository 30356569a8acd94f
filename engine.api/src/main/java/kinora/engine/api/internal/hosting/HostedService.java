package kinora.engine.api.internal.hosting;

import java.util.Objects;
import kinora.engine.api.Host;
import kinora.engine.api.backend.Service;
import org.jspecify.annotations.Nullable;

/** A service that keeps the host that started it. */
public abstract class HostedService implements Service {
  private @Nullable Host host;

  @Override
  public void start(Host host) {
    this.host = host;
  }

  public final Host host() {
    return Objects.requireNonNull(host, "The service has not been started");
  }
}
