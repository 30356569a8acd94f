package kinora.conformance.packaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.module.ResolvedModule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * The running JDK's jmods, labelled as for macOS and laid out as its JDKs are. jlink takes them for
 * real, though their native code is Linux's.
 */
final class StandInJdk {
  static final byte[] LAUNCHER = "\u00CF\u00FA\u00ED\u00FE a launcher".getBytes(ISO_8859_1);

  private static final Set<String> MODULES =
      Set.of("java.desktop", "java.logging", "jdk.incubator.vector", "jdk.unsupported");

  private StandInJdk() {}

  /** Writes one for a platform such as {@code macos-aarch64}, and returns its bundle. */
  static Path write(Path bundle, String platform) throws IOException {
    Path jmods = Files.createDirectories(bundle.resolve("Contents/Home/jmods"));
    copy("jdk.jpackage", jmods, platform);
    for (ResolvedModule module :
        Configuration.empty()
            .resolve(ModuleFinder.ofSystem(), ModuleFinder.of(), MODULES)
            .modules()) {
      copy(module.name(), jmods, platform);
    }
    return bundle;
  }

  private static void copy(String module, Path jmods, String platform) throws IOException {
    Path source = Path.of(System.getProperty("java.home"), "jmods", module + ".jmod");
    try (var in = new ZipFile(source.toFile());
        OutputStream file =
            new java.io.BufferedOutputStream(
                Files.newOutputStream(jmods.resolve(module + ".jmod")));
        var out = new ZipOutputStream(file)) {
      file.write(new byte[] {'J', 'M', 1, 0});
      out.setLevel(Deflater.NO_COMPRESSION);
      for (ZipEntry entry : in.stream().toList()) {
        String name = entry.getName();
        byte[] bytes = in.getInputStream(entry).readAllBytes();
        out.putNextEntry(new ZipEntry(name.replaceFirst("\\.so$", ".dylib")));
        out.write(
            name.endsWith("module-info.class")
                ? relabelled(bytes, platform)
                : name.endsWith("/jpackageapplauncher") ? LAUNCHER : bytes);
      }
    }
  }

  /** The hashes of the other modules no longer hold, so their attribute gets an unknown name. */
  private static byte[] relabelled(byte[] moduleInfo, String platform) {
    return new String(moduleInfo, ISO_8859_1)
        .replace(constant("linux-amd64"), constant(platform))
        .replace("ModuleHashes", "UnusedHashes")
        .getBytes(ISO_8859_1);
  }

  private static String constant(String text) {
    return (char) text.length() + text;
  }
}
