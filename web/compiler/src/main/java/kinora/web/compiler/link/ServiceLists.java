package kinora.web.compiler.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The providers that {@link java.util.ServiceLoader} finds in a browser. */
final class ServiceLists {
  /** The modules that are absent there, as if they had been left out. */
  private static final List<String> DESKTOP_ONLY =
      List.of(
          "kinora.backend.opengl.",
          "kinora.backend.vulkan.",
          "kinora.services.dialogs.",
          "kinora.services.gamepad.",
          "kinora.services.midi.",
          "kinora.services.video.");

  private ServiceLists() {}

  /** Returns a service's providers, one to a line, whether a module or a file declares them. */
  static byte[] of(GameClasses classes, String service) {
    List<Path> roots = new ArrayList<>(classes.gameRoots());
    roots.add(classes.runtimeRoot());
    Set<String> providers = new LinkedHashSet<>();
    try {
      for (Path root : roots) {
        Path list = root.resolve("META-INF/services/" + service);
        if (Files.exists(list)) {
          Files.readAllLines(list)
              .forEach(line -> providers.add(line.replaceAll("#.*", "").strip()));
        }
        Path module = root.resolve("module-info.class");
        if (Files.exists(module)) {
          ModuleDescriptor.read(ByteBuffer.wrap(Files.readAllBytes(module))).provides().stream()
              .filter(provided -> provided.service().equals(service))
              .forEach(provided -> providers.addAll(provided.providers()));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    providers.removeIf(provider -> DESKTOP_ONLY.stream().anyMatch(provider::startsWith));
    return String.join("\n", providers).getBytes(UTF_8);
  }
}
