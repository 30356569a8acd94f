package kinora.tools.mobile;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kinora.tools.project.GameProject;

/**
 * The folder that holds Capacitor, the web build and the projects. What is the author's to edit is
 * made in a draft and then moved into place, so whatever lies there is whole, and is left alone.
 */
final class CapacitorFolder {
  private static final String DRAFT = ".kinora-draft";
  private static final String CONFIG = "capacitor.config.json";
  private static final String CLI = "node_modules/@capacitor/cli/bin/capacitor";

  private final Path folder;
  private final ProjectFiles files;
  private final GameProject game;
  private final NodePrograms programs;

  CapacitorFolder(Path folder, GameProject game, NodePrograms programs) {
    this.folder = folder;
    this.game = game;
    this.programs = programs;
    files = new ProjectFiles(folder);
  }

  Path site() {
    return folder.resolve("www");
  }

  /** Writes the settings that are missing, and installs the packages. */
  void install() throws IOException, InterruptedException {
    writeOnce(".gitignore", ProjectFiles.template("gitignore.txt"));
    writeOnce("package.json", ProjectFiles.template("package.json"));
    if (Stream.of("ts", "js").noneMatch(kind -> has("capacitor.config." + kind))) {
      writeOnce(CONFIG, config(game.name()));
    }
    writeOnce("www/old-web-view.html", ProjectFiles.template("old-web-view.html"));
    files.delete(DRAFT);
    // npm writes this last, and would take a package that is half unpacked for a whole one.
    if (!has("node_modules/.package-lock.json")) {
      files.delete("node_modules");
    }
    programs.npm(
        folder,
        List.of("install", "--include=dev", "--no-audit", "--no-fund"),
        "npm could not install Capacitor in " + folder + "; its reasons are above");
  }

  void add(PhoneProject project) throws IOException, InterruptedException {
    String platform = project.platform();
    Path draft = folder.resolve(DRAFT);
    files.write(DRAFT + "/package.json", "{}");
    // Capacitor reads a name as a pattern's replacement, and escapes only part of it.
    files.write(DRAFT + "/" + CONFIG, config(ProjectFiles.DRAFT_NAME));
    programs.node(
        draft,
        List.of("../" + CLI, "add", platform),
        "Capacitor could not make the project for " + platform + "; its reasons are above");
    project.customize(new ProjectFiles(draft.resolve(platform)));
    Files.move(draft.resolve(platform), folder.resolve(platform));
    files.delete(DRAFT);
  }

  /** Copies the site into a project, and has it link the plugins that are installed. */
  void sync(PhoneProject project) throws InterruptedException {
    programs.node(
        folder,
        List.of(CLI, "sync", project.platform()),
        "Capacitor could not put the game into %s; its reasons are above. Repair that folder, or"
                .formatted(folder.resolve(project.platform()))
            + " move it away to have a new one made.");
  }

  private boolean has(String name) {
    return Files.exists(folder.resolve(name));
  }

  private void writeOnce(String name, String text) throws IOException {
    if (!has(name)) {
      files.write(DRAFT + "/" + name, text);
      Files.createDirectories(folder.resolve(name).resolveSibling(""));
      Files.move(folder.resolve(DRAFT).resolve(name), folder.resolve(name));
    }
  }

  private String config(String name) throws IOException {
    return ProjectFiles.template(CONFIG)
        .replace("GAME_ID", game.id())
        .replace("GAME_NAME", new String(JsonStringEncoder.getInstance().quoteAsString(name)));
  }
}
