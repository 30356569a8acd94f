package kinora.backend.vulkan.internal.device;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MoltenVkTest {
  @TempDir private Path modules;

  @Test
  void theLibraryIsFoundInAModuleThatNothingRequires() throws IOException {
    String path = modules.resolve("absent") + File.pathSeparator + modules;
    assertEquals(Optional.empty(), MoltenVk.extract(path));

    String library = "macos/arm64/org/lwjgl/vulkan/libMoltenVK.dylib";
    Path jar = modules.resolve("org.lwjgl.vulkan.natives.jar");
    try (var out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (String name : new String[] {"META-INF/" + library + ".sha1", library}) {
        out.putNextEntry(new JarEntry(name));
        out.write(name.getBytes(StandardCharsets.UTF_8));
      }
    }
    Path copy = MoltenVk.extract(path).orElseThrow();
    String content = Files.readString(copy);
    Files.delete(copy);
    assertEquals(library, content);
  }
}
