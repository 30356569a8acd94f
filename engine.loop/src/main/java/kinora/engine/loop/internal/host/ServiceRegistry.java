package kinora.engine.loop.internal.host;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import kinora.engine.api.Host;
import kinora.engine.api.backend.Service;
import kinora.engine.api.internal.hosting.Closer;

/** Finds, starts, services and closes the services of a run. */
public final class ServiceRegistry implements AutoCloseable {
  private final List<Service> given;
  private final LoopInbox inbox;
  private final List<Service> started = new ArrayList<>();
  private final Set<Class<?>> starting = new HashSet<>();
  private final Set<Class<?>> absent = new HashSet<>();
  private boolean frozen;
  private boolean muted;

  /** The given services come before those on the module path. */
  ServiceRegistry(List<Service> given, LoopInbox inbox) {
    this.given = given;
    this.inbox = inbox;
  }

  <S> Optional<S> find(Class<S> type, Host host) {
    for (int i = 0; i < started.size(); i++) {
      if (type.isInstance(started.get(i))) {
        return Optional.of(type.cast(started.get(i)));
      }
    }
    if (absent.contains(type)) {
      return Optional.empty();
    }
    if (!starting.add(type)) {
      throw new IllegalStateException(
          "The service " + type.getName() + " is needed by its own start; ask for it later");
    }
    try {
      Optional<Service> found =
          given.stream().filter(type::isInstance).findFirst().or(() -> load(type));
      if (found.isEmpty()) {
        absent.add(type);
        return Optional.empty();
      }
      Service service = found.get();
      inbox.registeringForTheRun(() -> service.start(host));
      return Optional.of(type.cast(adopt(service)));
    } finally {
      starting.remove(type);
    }
  }

  Service adopt(Service service) {
    started.add(service);
    if (muted) {
      service.portalMuted(true);
    }
    if (frozen) {
      service.portalFroze(true);
    }
    return service;
  }

  void setPortalState(boolean freeze, boolean mute) {
    if (muted != mute) {
      muted = mute;
      List.copyOf(started).forEach(service -> service.portalMuted(mute));
    }
    if (frozen != freeze) {
      frozen = freeze;
      List.copyOf(started).forEach(service -> service.portalFroze(freeze));
    }
  }

  private static Optional<Service> load(Class<?> type) {
    return ServiceLoader.load(Service.class).stream()
        .filter(provider -> type.isAssignableFrom(provider.type()))
        .findFirst()
        .map(ServiceLoader.Provider::get);
  }

  // These loops go by index, since one service may start another.

  public void beforeSteps() {
    for (int i = 0; !frozen && i < started.size(); i++) {
      started.get(i).beforeSteps();
    }
  }

  public void afterSteps() {
    for (int i = 0; !frozen && i < started.size(); i++) {
      started.get(i).afterSteps();
    }
  }

  void worldDiscarded() {
    setPortalState(false, false);
    for (int i = 0; i < started.size(); i++) {
      started.get(i).worldDiscarded();
    }
  }

  @Override
  public void close() {
    try (var closer = new Closer()) {
      started.forEach(closer::add);
    } finally {
      started.clear();
    }
  }
}
