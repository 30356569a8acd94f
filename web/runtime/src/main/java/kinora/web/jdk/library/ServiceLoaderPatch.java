package kinora.web.jdk.library;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import kinora.web.link.Patches;

@Patches("java.util.ServiceLoader")
final class ServiceLoaderPatch {
  private record Made<S>(S get) implements ServiceProvider<S> {
    @Override
    public Class<?> type() {
      return get.getClass();
    }
  }

  private ServiceLoaderPatch() {}

  @Patches.Instance
  public static <S> Stream<ServiceProvider<S>> stream(ServiceLoader<S> self) {
    List<ServiceProvider<S>> providers = new ArrayList<>();
    self.forEach(service -> providers.add(new Made<>(service)));
    return providers.stream();
  }

  @Patches.Instance
  public static <S> Optional<S> findFirst(ServiceLoader<S> self) {
    Iterator<S> services = self.iterator();
    return services.hasNext() ? Optional.of(services.next()) : Optional.empty();
  }
}
