package kinora.engine.api.internal.desktop;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where each system keeps an application's data. */
public final class DataPaths {
  private DataPaths() {}

  /** Returns an application's folder on this system, for this user. */
  public static Path of(String bundleId) {
    return of(
        bundleId, System.getProperty("os.name"), System.getProperty("user.home"), System.getenv());
  }

  public static Path of(
      String bundleId, String system, String home, Map<String, String> environment) {
    if (system.startsWith("Mac")) {
      return Path.of(home, "Library", "Application Support", bundleId);
    }
    boolean windows = system.startsWith("Windows");
    String variable = windows ? "APPDATA" : "XDG_DATA_HOME";
    Path named = folder(environment.getOrDefault(variable, ""), variable);
    if (named.isAbsolute()) {
      return named.resolve(bundleId);
    }
    Path usual = windows ? Path.of("AppData", "Roaming") : Path.of(".local", "share");
    return folder(home, "HOME").resolve(usual).resolve(bundleId);
  }

  /**
   * Under a locale such as C, which some launchers set, the JVM has lost the accents of a folder's
   * name before the game starts. The saves are still in that folder, which the variable names.
   */
  private static Path folder(String name, String variable) {
    boolean lossy = name.contains("?") || name.contains("\uFFFD");
    return lossy && !exists(name)
        ? fromBytesOf(variable).orElseGet(() -> Path.of(name))
        : Path.of(name);
  }

  private static boolean exists(String name) {
    try {
      return Files.exists(Path.of(name));
    } catch (InvalidPathException e) {
      return false;
    }
  }

  /** A URI is the one way to give the JDK a path as bytes. */
  private static Optional<Path> fromBytesOf(String variable) {
    String environment;
    try {
      environment = Files.readString(Path.of("/proc/self/environ"), StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      return Optional.empty();
    }
    return Stream.of(environment.split("\0"))
        .filter(entry -> entry.startsWith(variable + "="))
        .map(entry -> entry.substring(variable.length() + 1))
        .map(bytes -> bytes.startsWith("/") ? Path.of(fileUri(bytes)) : Path.of(""))
        .findFirst();
  }

  private static URI fileUri(String bytes) {
    return URI.create(
        bytes
            .chars()
            .mapToObj(each -> each == '/' ? "/" : "%%%02X".formatted(each))
            .collect(Collectors.joining("", "file://", "")));
  }
}
