package kinora.backend.vulkan.internal.device;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the Vulkan driver for macOS that LWJGL bundles. Its module exists for no other system, so
 * no module can require it, and the JVM leaves it on the module path unread.
 */
final class MoltenVk {
  static final String MODULE = "org.lwjgl.vulkan.natives";

  private MoltenVk() {}

  /** Copies the library to a temporary file, which the caller deletes, if the path has it. */
  static Optional<Path> extract(String modulePath) throws IOException {
    Path[] entries =
        Stream.of(modulePath.split(File.pathSeparator)).map(Path::of).toArray(Path[]::new);
    Optional<ModuleReference> module = ModuleFinder.of(entries).find(MODULE);
    if (module.isEmpty()) {
      return Optional.empty();
    }
    try (ModuleReader reader = module.get().open();
        Stream<String> names = reader.list()) {
      Optional<String> name = names.filter(n -> n.endsWith("/libMoltenVK.dylib")).findFirst();
      if (name.isEmpty()) {
        return Optional.empty();
      }
      try (InputStream library = reader.open(name.get()).orElseThrow()) {
        Path copy = Files.createTempFile("libMoltenVK", ".dylib");
        return Optional.of(Files.write(copy, library.readAllBytes()));
      }
    }
  }
}
