package kinora.tools.image;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import kinora.tools.project.GoalFailure;
import kinora.tools.project.LibraryJar;

/** A system that an image is for. */
public enum ImageTarget {
  WINDOWS_X64("natives-windows"),
  LINUX_X64("natives-linux"),
  LINUX_ARM64("natives-linux-arm64"),
  MACOS_X64("natives-macos"),
  MACOS_ARM64("natives-macos-arm64");

  private static final String VULKAN = "lwjgl-vulkan";

  private final String natives;

  ImageTarget(String natives) {
    this.natives = natives;
  }

  /** Returns the target of a name such as {@code windows-x64}, or this system for an empty one. */
  public static ImageTarget named(String name) {
    Optional<ImageTarget> target = name.isEmpty() ? here() : find(name);
    return target.orElseThrow(
        () ->
            new GoalFailure(
                "The target is one of %s, but %s"
                    .formatted(
                        Arrays.toString(values()),
                        name.isEmpty() ? "this system is none of them" : "got '" + name + "'")));
  }

  static Optional<ImageTarget> here() {
    return of(System.getProperty("os.name", ""), System.getProperty("os.arch", ""));
  }

  /** Returns the target of a system and a processor, as Java names them. */
  static Optional<ImageTarget> of(String system, String processor) {
    return find(
        system.toLowerCase(Locale.ROOT).replaceAll("^mac.*", "macos").replaceAll(" .*", "")
            + "-"
            + processor.replaceAll("amd64|x86_64", "x64").replace("aarch64", "arm64"));
  }

  private static Optional<ImageTarget> find(String name) {
    return Stream.of(values()).filter(target -> target.toString().equals(name)).findAny();
  }

  /** Returns the jars of LWJGL's natives that this system needs for a class path of any system. */
  public List<LibraryJar> nativesFor(List<Path> classPath) {
    // Vulkan's only natives are MoltenVK, the driver that macOS lacks.
    return classPath.stream()
        .map(LibraryJar::of)
        .filter(jar -> jar.artifact().equals(VULKAN) ? isMacOs() : jar.isNatives())
        .map(jar -> new LibraryJar(jar.artifact(), jar.version(), natives))
        .distinct()
        .toList();
  }

  boolean isMacOs() {
    return this == MACOS_X64 || this == MACOS_ARM64;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
