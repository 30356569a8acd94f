package kinora.conformance.gpu;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kinora.conformance.process.Child;
import kinora.conformance.process.Jvm;
import kinora.conformance.scene.Stage;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The packaged engine on a machine where Vulkan or OpenGL cannot run, for each reason that it may
 * have.
 */
@EnabledOnOs(OS.LINUX)
class FallbackIT {
  @TempDir private Path folder;

  private final List<String> options = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1"));
  private final List<Path> modules = new ArrayList<>(Jvm.jars());
  private Map<String, String> environment = Map.of();

  @BeforeAll
  static void needsDrivers() {
    Stage.gpuBackends().forEach(Drivers::assume);
  }

  @Test
  void aWorkingDeviceIsListed() {
    assertLinesMatch(
        Stream.of("opengl: (?!cannot run).+", "software: .+", "vulkan: (?!cannot run).+"),
        hello("--list-backends").awaitSuccess().lines());
  }

  @Test
  void withNoLoader() {
    options.add("-Dorg.lwjgl.vulkan.libname=" + folder.resolve("libvulkan.so.1"));

    assertExplained("vulkan", "no Vulkan loader was found");
  }

  @Test
  void withNoDriver() {
    String none = folder.resolve("none.json").toString();
    environment = Map.of("VK_DRIVER_FILES", none, "VK_ICD_FILENAMES", none);

    assertExplained("vulkan", "install or update the graphics driver");
  }

  @Test
  void withNoOpenGlLibrary() {
    for (String library : List.of("opengl", "egl")) {
      options.add("-Dorg.lwjgl." + library + ".libname=" + folder.resolve("none.so"));
    }
    assertExplained("opengl", "no OpenGL library was found");
  }

  @Test
  @Tag("soak")
  void withAnOpenGlThatIsTooOld() {
    environment = Map.of("MESA_GL_VERSION_OVERRIDE", "2.1");
    assertExplained("opengl", "no device with OpenGL 3.3");
  }

  @ParameterizedTest
  @CsvSource({
    "lwjgl-[0-9.]+-natives.*, LWJGL, vulkan",
    "lwjgl-vma-.*natives.*, VMA, vulkan",
    "lwjgl-opengl-.*natives.*, OpenGL, opengl"
  })
  @Tag("soak")
  void withNativesForAnotherProcessor(String jar, String library, String backend)
      throws IOException {
    Path original =
        modules.stream()
            .filter(module -> module.getFileName().toString().matches(jar))
            .findFirst()
            .orElseThrow();
    Path copy = Files.copy(original, folder.resolve(original.getFileName()));
    modules.set(modules.indexOf(original), copy);
    try (FileSystem zip = FileSystems.newFileSystem(copy);
        Stream<Path> files = Files.walk(zip.getPath("/"))) {
      for (Path file : files.filter(f -> f.toString().endsWith(".so")).toList()) {
        byte[] elf = Files.readAllBytes(file);
        elf[18] = 2; // The header now says SPARC.
        Files.write(file, elf);
      }
    }
    options.add("-Dorg.lwjgl.system.SharedLibraryExtractPath=" + folder);
    options.add("-Djava.io.tmpdir=" + folder); // Where LWJGL unpacks next, when loading fails.

    assertExplained(backend, "the native library of " + library + " cannot be loaded");
  }

  /** One at a time, as LWJGL can crash a process while another unpacks the same library. */
  private void assertExplained(String backend, String cause) {
    Path picture = folder.resolve("frame.png");
    Child automatic = hello("--headless", "--frames", "2", "--screenshot", picture.toString());
    assertSaidOnce(backend + " cannot run: ", cause, automatic.awaitSuccess());
    assertTrue(automatic.output().contains("Using software, since "), automatic::output);
    assertTrue(Files.exists(picture));
    Child named = hello("--headless", "--frames", "2", "--backend", backend);
    assertNotEquals(0, named.awaitExit());
    assertSaidOnce("Backend " + backend + " cannot run: ", cause, named.output());
    Child listing = hello("--list-backends");
    assertSaidOnce(backend + ": cannot run: ", cause, listing.awaitSuccess());
  }

  private static void assertSaidOnce(String start, String cause, String output) {
    List<String> said = output.lines().filter(line -> line.contains(start)).toList();
    assertEquals(1, said.size(), output);
    assertTrue(said.get(0).contains(cause), output);
    assertTrue(output.lines().count() <= 3, output);
  }

  private Child hello(String... flags) {
    List<String> command = new ArrayList<>(Jvm.example("hello"));
    command.set(
        command.indexOf("-p") + 1,
        String.join(File.pathSeparator, modules.stream().map(Path::toString).toList()));
    command.addAll(1, options);
    command.addAll(List.of(flags));
    return Child.start(environment, command);
  }
}
