package kinora.conformance.crash;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kinora.conformance.process.Child;
import kinora.conformance.process.Jvm;
import kinora.engine.loop.internal.desktop.PackagedMain;

/** {@link FaultyGame} on one player's machine, started as an image starts it. */
final class Installation {
  static final String NAME = "<html>星の \"旅\" & Co";

  /** The working folder, and the parent of each game's data. */
  final Path home;

  final Path data;
  final Map<String, String> environment;
  final List<Path> modules = new ArrayList<>(Jvm.jars());

  /** Starts with the backends {@code faulty} and {@code software}, and those that are named. */
  Installation(Path folder, String... gpuBackends) throws IOException {
    home = folder.resolve("a player");
    data = home.resolve("com.example.faulty");
    environment = Map.of("XDG_DATA_HOME", home.toString(), "LC_ALL", "C.UTF-8");
    Path services = Files.createDirectories(home.resolve("classes/META-INF/services"));
    Files.writeString(
        services.resolve("kinora.engine.api.backend.Backend"), FaultyBackend.class.getName());
    Stream.of("vulkan", "opengl")
        .filter(name -> !List.of(gpuBackends).contains(name))
        .forEach(this::leaveOut);
  }

  void leaveOut(String backend) {
    modules.removeIf(jar -> jar.getFileName().toString().startsWith("kinora-backend-" + backend));
  }

  /** Returns a command line. Words that start with one dash are the JVM's. */
  List<String> command(String... words) {
    List<String> options = new ArrayList<>();
    options.add("-Dkinora.game.name=" + URLEncoder.encode(NAME, StandardCharsets.UTF_8));
    options.add("-XX:TieredStopAtLevel=1");
    options.add("-Dkinora.game.id=com.example.faulty");
    options.add("-Dkinora.game.version=1.2.3");
    options.add("-Dkinora.game.main=" + FaultyGame.class.getName());
    List<String> flags = new ArrayList<>();
    Stream.of(words).forEach(word -> (word.matches("-[^-].*") ? options : flags).add(word));
    List<String> command =
        Jvm.main(modules, options, PackagedMain.class, flags.toArray(String[]::new));
    int classPath = command.indexOf("-cp") + 1;
    command.set(classPath, command.get(classPath) + File.pathSeparator + home.resolve("classes"));
    command.addAll(
        0, List.of("sh", "-c", "cd \"$0\" && ulimit -c 0 && exec \"$@\"", home.toString()));
    return command;
  }

  /** Starts a run with no window, of more frames than a backend's start has. */
  Child start(String... words) {
    List<String> command = command(words);
    command.addAll(List.of("--headless", "--frames", "40"));
    return Child.start(environment, command);
  }

  /** Runs a launch that must end well, and returns its backend. */
  String play(String... words) {
    Child game = start(words);
    game.awaitSuccess();
    List<String> said = game.await("on .*");
    return said.get(said.size() - 1).substring("on ".length());
  }

  /** Returns the text of the one log. */
  String log() throws IOException {
    List<Path> logs = logs(data);
    assertEquals(1, logs.size(), logs::toString);
    return Files.readString(logs.get(0));
  }

  static List<Path> logs(Path data) {
    Path folder = data.resolve("crashes");
    try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
      return files.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits for a launch of this test to hang, and returns its process. */
  static ProcessHandle hung(Child game) {
    List<String> said = game.await("hanging .*");
    String pid = said.get(said.size() - 1).substring("hanging ".length());
    return ProcessHandle.of(Long.parseLong(pid)).orElseThrow();
  }
}
