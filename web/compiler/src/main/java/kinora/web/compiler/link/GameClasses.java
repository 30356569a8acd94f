package kinora.web.compiler.link;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kinora.backend.gpu.internal.shader.BuiltInProgram;
import kinora.backend.software.internal.platform.SoftwarePlatform;
import kinora.web.link.Replaces;

/** The folders and jars of a game, of the browser's side of the engine, and of the compiler. */
public final class GameClasses implements Closeable {
  private final List<FileSystem> jars = new ArrayList<>();
  private final List<Path> game = new ArrayList<>();
  private final Path runtime;

  public GameClasses(List<Path> classPath) throws IOException {
    for (Path entry : classPath) {
      if (Files.exists(entry)) {
        game.add(root(entry));
      }
    }
    // Every page has WebGL, whichever backends the game has on the desktop.
    game.add(rootOf(BuiltInProgram.class));
    game.add(rootOf(SoftwarePlatform.class));
    runtime = rootOf(Replaces.class);
  }

  /** Returns the roots of the game's class path, in its order. */
  public List<Path> gameRoots() {
    return game;
  }

  /** Returns the root of the browser's side of the engine. */
  public Path runtimeRoot() {
    return runtime;
  }

  /** Returns the names of the files below a folder, sorted, with slashes. */
  public static List<String> names(Path folder) throws IOException {
    String separator = folder.getFileSystem().getSeparator();
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString().replace(separator, "/"))
          .sorted()
          .toList();
    }
  }

  /** Reads the game's file of a name, or else the compiler's. The JDK's own are never found. */
  public Optional<byte[]> read(String name) {
    try {
      for (Path root : game) {
        if (holds(root, name)) {
          return Optional.of(Files.readAllBytes(root.resolve(name)));
        }
      }
      URL url = GameClasses.class.getClassLoader().getResource(name);
      if (url == null || url.getProtocol().equals("jrt")) {
        return Optional.empty();
      }
      try (InputStream in = url.openStream()) {
        return Optional.of(in.readAllBytes());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads a class by its binary name. */
  public Optional<byte[]> readClass(String name) {
    return read(name.replace('.', '/') + ".class");
  }

  /** Returns whether a class is the game's own: in the first entry of its class path. */
  public boolean isGames(String name) {
    return !game.isEmpty() && holds(game.get(0), name.replace('.', '/') + ".class");
  }

  private static boolean holds(Path root, String name) {
    try {
      return Files.isRegularFile(root.resolve(name));
    } catch (InvalidPathException e) {
      // TeaVM names a lambda after its method, as in <clinit>, and Windows allows no such path.
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    for (FileSystem jar : jars) {
      jar.close();
    }
  }

  private Path rootOf(Class<?> member) throws IOException {
    try {
      return root(Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI()));
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }

  private Path root(Path entry) throws IOException {
    if (Files.isDirectory(entry)) {
      return entry;
    }
    FileSystem jar = FileSystems.newFileSystem(entry);
    jars.add(jar);
    return jar.getPath("/");
  }
}
