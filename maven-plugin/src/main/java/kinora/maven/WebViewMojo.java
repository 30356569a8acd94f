package kinora.maven;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.tools.project.Programs;
import org.apache.maven.plugins.annotations.Parameter;

/** What the goals that compile the game to WebAssembly are told. */
abstract class WebViewMojo extends GameMojo {
  /**
   * Files and folders of the project, besides its resources, that the game reads by their paths.
   */
  @Parameter private List<String> files = List.of();

  /** Globs of the files that are fetched only when the game asks, such as assets/music/**. */
  @Parameter private List<String> deferred = List.of();

  /** Whether to add the debug overlay, and keep the names of methods for stack traces. */
  @Parameter(property = "gameDebug")
  private boolean debug;

  @Override
  final boolean linksDebugModule() {
    return debug;
  }

  final Map<String, String> compilerSettings() {
    Map<String, String> settings = new HashMap<>();
    settings.put("files", Programs.path(files));
    settings.put("deferred", Programs.path(deferred));
    settings.put("debug", String.valueOf(debug));
    return settings;
  }
}
