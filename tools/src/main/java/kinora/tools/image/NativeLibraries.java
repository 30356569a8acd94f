package kinora.tools.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import kinora.tools.project.GoalFailure;
import kinora.tools.project.LibraryJar;

/**
 * Keeps LWJGL's native libraries as plain files. Nothing is then unpacked at launch, each can be
 * signed, and a player can replace OpenAL Soft, as its licence demands.
 */
final class NativeLibraries {
  static final String FOLDER = "natives";

  private NativeLibraries() {}

  /** Returns a class path without other systems' natives, and fails if it lacks the target's. */
  static List<Path> only(ImageTarget target, List<Path> classPath) {
    List<LibraryJar> wanted = target.nativesFor(classPath);
    List<LibraryJar> given = classPath.stream().map(LibraryJar::of).toList();
    for (LibraryJar jar : wanted) {
      if (!given.contains(jar)) {
        throw new GoalFailure(
            "An image for %s needs org.lwjgl:%s:%s:%s on the class path"
                .formatted(target, jar.artifact(), jar.version(), jar.natives()));
      }
    }
    return classPath.stream()
        .filter(jar -> !LibraryJar.of(jar).isNatives() || wanted.contains(LibraryJar.of(jar)))
        .toList();
  }

  /** Unpacks a jar's libraries, and returns a jar of only its module, which others require. */
  static Path move(Path jar, Path app, Path scratch) throws IOException {
    Path folder = Files.createDirectories(app.resolve(FOLDER));
    Path emptied = scratch.resolve(String.valueOf(jar.getFileName()));
    try (var in = new ZipFile(jar.toFile());
        var out = new ZipOutputStream(Files.newOutputStream(emptied))) {
      for (ZipEntry entry : in.stream().toList()) {
        String name = entry.getName().replaceAll(".*[/\\\\:]", "");
        if (name.matches(".+\\.(dll|dylib|so)")) {
          Files.copy(in.getInputStream(entry), folder.resolve(name));
          // The module opens the library's package, which must therefore hold a file.
          out.putNextEntry(new ZipEntry(entry.getName() + ".moved"));
        } else if (name.equals("module-info.class") || name.equals("MANIFEST.MF")) {
          out.putNextEntry(new ZipEntry(entry.getName()));
          in.getInputStream(entry).transferTo(out);
        }
      }
    }
    return emptied;
  }
}
