package kinora.tools.web;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kinora.tools.project.GameProject;
import kinora.tools.project.GoalLog;
import kinora.tools.project.GoalSettings;

/** Builds the game for a browser: a folder of static files, and a zip of it. */
public final class WebGoal {
  private final WebCompiler compiler;
  private final Path site;
  private final List<String> arguments = new ArrayList<>();

  public WebGoal(GameProject game, GoalSettings settings) {
    compiler = new WebCompiler(game, settings);
    site = settings.find("out").map(game.base()::resolve).orElse(game.build().resolve("web"));
    arguments.add("portal=" + settings.find("portal").orElse("default"));
    arguments.add("zip=" + game.build().resolve(game.fileName().replace(' ', '_') + "-web.zip"));
    String port = settings.find("port").orElse("8417");
    if (settings.flag("serve")) {
      arguments.add("serve=" + port);
    }
  }

  public void run(GoalLog log) throws IOException, InterruptedException {
    compiler.compile(site, arguments, log);
  }
}
