package kinora.bench.harness;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Builds the release that {@code .ci/api-baseline} names, once, into {@code bench/.release}. */
public final class Release {
  private Release() {}

  /** Returns the release of the tree at a root, building it if it is not in the cache. */
  public static Build of(Path root) throws IOException, CannotRun {
    String commit = Files.readString(root.resolve(".ci/api-baseline")).strip();
    Path home = root.resolve("bench/.release").resolve(commit);
    if (!Files.exists(home)) {
      build(root, commit, home);
    }
    return new Build(version(home), root, home);
  }

  private static void build(Path root, String commit, Path home) throws IOException, CannotRun {
    Command git = Command.of("git", "-C", root);
    try {
      git.with("cat-file", "-e", commit + "^{commit}").run();
    } catch (IOException e) {
      throw new CannotRun(
          "git does not find its commit, %s, here. It needs a clone with the whole history."
              .formatted(commit));
    }
    System.err.println("Building the last release, once, into " + home + "...");
    try (var scratch = new Scratch(home.resolveSibling("building"))) {
      Scratch.delete(scratch.path());
      Path tree = Files.createDirectories(scratch.path().resolve("tree"));
      Path archive = scratch.path().resolve("tree.tar");
      git.with("archive", "-o", archive, commit).run();
      Command.of("tar", "-xf", archive, "-C", tree).run();
      // Its own script builds it before showing the help, and installs nothing.
      Command.of("bash", tree.resolve("run"), "--help").run();

      // No source is kept for searches to find, and only a whole build gets the final name.
      Path kept = scratch.path().resolve("kept");
      for (String part : new String[] {"run", Build.MODULES}) {
        Files.createDirectories(kept.resolve(part).getParent());
        Files.move(tree.resolve(part), kept.resolve(part));
      }
      Files.move(kept, home);
    } catch (IOException e) {
      throw new CannotRun("it could not be built. " + e.getMessage());
    }
  }

  private static String version(Path home) throws IOException, CannotRun {
    Path modules = home.resolve(Build.MODULES);
    if (Files.isDirectory(modules)) {
      try (DirectoryStream<Path> jars =
          Files.newDirectoryStream(modules, "kinora-examples-*.jar")) {
        for (Path jar : jars) {
          return jar.getFileName().toString().replaceAll("^kinora-examples-|\\.jar$", "");
        }
      }
    }
    throw new CannotRun("its jars are missing. Delete " + home + " to have it built again.");
  }
}
