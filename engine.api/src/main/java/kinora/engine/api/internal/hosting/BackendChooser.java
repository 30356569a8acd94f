package kinora.engine.api.internal.hosting;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinora.engine.api.backend.Backend;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.NativeWindow;
import org.jspecify.annotations.Nullable;

/** Picks a backend by name or automatically, and opens it. */
public final class BackendChooser {
  /** A class path's iterator can fail for ever without advancing, so failures are counted. */
  private static final int MOST_BROKEN_PROVIDERS = 16;

  private final List<Backend> backends = new ArrayList<>();
  private final List<String> unloadable = new ArrayList<>();
  private final BackendWatch watch;

  /** What was opened, and the name of the backend that opened it. */
  public record Opened<T>(String name, T value) {}

  /** A backend that takes the place of some which its platform cannot have. */
  public interface StandIn {
    /** Returns whether asking for a name should give the automatic choice. */
    boolean standsInFor(String name);
  }

  private record Candidate(Backend backend, Device device) {}

  /** Loads the providers, normally of a {@link ServiceLoader}, passing over the broken ones. */
  public BackendChooser(Iterable<Backend> providers) {
    this(providers, new BackendWatch() {});
  }

  /** Loads the providers likewise, for a choice that is watched. */
  public BackendChooser(Iterable<Backend> providers, BackendWatch watch) {
    this.watch = watch;
    Iterator<Backend> iterator = providers.iterator();
    while (unloadable.size() < MOST_BROKEN_PROVIDERS) {
      try {
        if (!iterator.hasNext()) {
          break;
        }
        backends.add(iterator.next());
      } catch (ServiceConfigurationError | LinkageError e) {
        Throwable cause = e.getCause();
        String detail = cause == null ? "" : ": " + reason(cause);
        unloadable.add("a backend cannot be loaded: " + reason(e) + detail);
      }
    }
    backends.sort(Comparator.comparing(Backend::name));
  }

  /** Returns the name in the system property, or else the environment variable, or else null. */
  public static @Nullable String configuredName() {
    return Stream.of(System.getProperty("kinora.backend"), System.getenv("KINORA_BACKEND"))
        .filter(name -> name != null && !name.isBlank())
        .findFirst()
        .orElse(null);
  }

  /**
   * Opens the named backend, with no fallback, or with no name the best one that opens.
   *
   * @throws BackendException if none opens
   */
  public <T> Opened<T> open(@Nullable String name, Function<Backend, T> opener) {
    if (backends.isEmpty()) {
      throw new BackendException(
          "No backend was found; put kinora-backend-software, kinora-backend-vulkan or"
              + " kinora-backend-opengl on the module path"
              + unloadableNote());
    }
    return name == null || hasStandIn(name) ? openBest(opener) : openNamed(name, opener);
  }

  /** Returns a line for each backend, with its device or the reason that it cannot run. */
  public List<String> describe() {
    List<String> lines = new ArrayList<>();
    for (Backend backend : backends) {
      try {
        lines.add(backend.name() + ": " + backend.probe().name());
      } catch (RuntimeException | LinkageError e) {
        lines.add(backend.name() + ": cannot run: " + reason(e));
      }
    }
    lines.addAll(unloadable);
    return lines;
  }

  private boolean hasStandIn(String name) {
    return backends.stream().anyMatch(b -> b instanceof StandIn other && other.standsInFor(name));
  }

  private <T> Opened<T> openNamed(String name, Function<Backend, T> opener) {
    String others =
        backends.stream()
            .map(Backend::name)
            .filter(other -> !other.equalsIgnoreCase(name))
            .collect(Collectors.joining(", "));
    for (Backend backend : backends) {
      if (backend.name().equalsIgnoreCase(name)) {
        try {
          watch.trying(backend.name(), null);
          return chosen(backend, opener.apply(backend), null);
        } catch (RuntimeException | LinkageError e) {
          String hint = others.isEmpty() ? "" : " (other backends: " + others + ")";
          throw new BackendException("Backend " + failure(backend, e) + hint, e);
        }
      }
    }
    throw new BackendException(
        "Unknown backend \"" + name + "\"; choose from: " + others + unloadableNote());
  }

  private <T> Opened<T> openBest(Function<Backend, T> opener) {
    List<String> failures = new ArrayList<>(unloadable);
    List<Throwable> causes = new ArrayList<>();
    List<Backend> avoided = backends.stream().filter(b -> watch.avoids(b.name())).toList();
    List<Backend> trusted = backends.stream().filter(b -> !avoided.contains(b)).toList();
    avoided.forEach(backend -> failures.add(backend.name() + " crashed in an earlier launch"));
    for (List<Backend> among : List.of(trusted, avoided)) {
      Opened<T> opened = openBestOf(among, opener, failures, causes);
      if (opened != null) {
        return opened;
      }
    }
    var none = new BackendException("No backend can run: " + String.join("; ", failures));
    causes.forEach(none::addSuppressed);
    throw none;
  }

  /** Returns null if none opens. Adds what went wrong on the way to the two lists. */
  private <T> @Nullable Opened<T> openBestOf(
      List<Backend> among,
      Function<Backend, T> opener,
      List<String> failures,
      List<Throwable> causes) {
    List<Candidate> candidates = new ArrayList<>();
    // A probe loads a driver, so they stop at the first real GPU. Vulkan has it before OpenGL.
    List<Backend> unprobed = new ArrayList<>(among);
    unprobed.sort(Comparator.comparing(backend -> backend.name().equals("opengl")));
    Runnable probe =
        () -> {
          while (!unprobed.isEmpty() && candidates.stream().noneMatch(c -> isGpu(c.device()))) {
            Backend backend = unprobed.remove(0);
            try {
              watch.trying(backend.name(), null);
              candidates.add(new Candidate(backend, backend.probe()));
            } catch (RuntimeException | LinkageError e) {
              failures.add(failure(backend, e));
              causes.add(e);
            }
          }
          candidates.sort(Comparator.comparing(candidate -> candidate.device().kind()));
        };
    for (probe.run(); !candidates.isEmpty(); probe.run()) {
      Candidate candidate = candidates.remove(0);
      Backend backend = candidate.backend();
      try {
        Runnable tell = () -> watch.trying(backend.name(), candidate.device());
        tell.run();
        T value = opener.apply(backend);
        Runnable probeTheRest =
            () -> {
              probe.run();
              tell.run();
            };
        Optional<Device> lesser = closeIfOutranked(value, candidates, probeTheRest);
        if (lesser.isPresent()) {
          candidates.add(new Candidate(backend, lesser.get()));
          failures.add(
              "%s cannot draw to this display with %s, only with %s"
                  .formatted(backend.name(), candidate.device().name(), lesser.get().name()));
          continue;
        }
        if (!failures.isEmpty()) {
          String notice = "Using " + backend.name() + ", since " + String.join("; ", failures);
          System.getLogger("kinora.backend").log(System.Logger.Level.INFO, notice);
        }
        return chosen(backend, value, candidate.device());
      } catch (RuntimeException | LinkageError e) {
        failures.add(failure(backend, e));
        causes.add(e);
      }
    }
    return null;
  }

  private <T> Opened<T> chosen(Backend backend, T value, @Nullable Device probed) {
    Optional<Device> used =
        value instanceof NativeWindow window ? window.device() : Optional.empty();
    watch.chosen(backend.name(), used.orElse(probed));
    return new Opened<>(backend.name(), value);
  }

  /**
   * A probe knows nothing of the display, and one such as VNC's may be out of the GPU's reach.
   * Returns the device that a window got, having closed it, if the next backend's is better.
   */
  private static Optional<Device> closeIfOutranked(
      @Nullable Object opened, List<Candidate> rest, Runnable probe) {
    if (!(opened instanceof NativeWindow window)
        || window.device().map(BackendChooser::isGpu).orElse(true)) {
      return Optional.empty();
    }
    probe.run();
    if (rest.isEmpty()) {
      return Optional.empty();
    }
    Device.Kind next = rest.get(0).device().kind();
    Optional<Device> lesser = window.device().filter(device -> device.kind().compareTo(next) > 0);
    lesser.ifPresent(device -> window.close());
    return lesser;
  }

  private static boolean isGpu(Device device) {
    return device.kind() == Device.Kind.GPU;
  }

  private String unloadableNote() {
    return unloadable.isEmpty() ? "" : " (" + String.join("; ", unloadable) + ")";
  }

  private static String failure(Backend backend, Throwable e) {
    return backend.name() + " cannot run: " + reason(e);
  }

  private static String reason(Throwable e) {
    Throwable cause = e.getCause();
    if (e.getMessage() == null && cause != null) {
      return reason(cause);
    }
    String text = e instanceof BackendException ? String.valueOf(e.getMessage()) : e.toString();
    return text.strip().replaceAll("\\s*[\\r\\n]\\s*", " ");
  }
}
