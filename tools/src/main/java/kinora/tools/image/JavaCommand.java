package kinora.tools.image;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kinora.tools.project.Programs;

/** How an image starts its game. The paths are within its {@code app} folder. */
record JavaCommand(
    List<String> options,
    List<String> modulePath,
    List<String> classPath,
    Optional<String> module,
    String mainClass) {
  /** What the launcher replaces with the {@code app} folder. */
  static final String APP = "$APPDIR";

  /** The engine's class that calls a game's {@code main}, and reports what that throws. */
  static final String GUARD = "kinora.engine.loop.internal.desktop.PackagedMain";

  private static final String GUARD_MODULE = "kinora.engine.loop";

  JavaCommand with(List<String> more) {
    List<String> all = Stream.concat(options.stream(), more.stream()).toList();
    return new JavaCommand(all, modulePath, classPath, module, mainClass);
  }

  /** Returns the command that starts the game through {@link #GUARD}. */
  JavaCommand guarded() {
    List<String> all = new ArrayList<>(options);
    all.add("-Dkinora.game.main=" + mainClass);
    if (module.isPresent()) {
      String holder = mainClass.substring(0, mainClass.lastIndexOf('.'));
      all.add("--add-modules=" + module.get());
      all.add("--add-opens=" + module.get() + "/" + holder + "=" + GUARD_MODULE);
    }
    return new JavaCommand(all, modulePath, classPath, module.map(game -> GUARD_MODULE), GUARD);
  }

  /** Returns the lines of the launcher's {@code .cfg} file. */
  List<String> configuration(ImageTarget target) {
    List<String> lines = new ArrayList<>(List.of("[Application]"));
    lines.add(
        module.map(name -> "app.mainmodule=" + name + "/").orElse("app.mainclass=") + mainClass);
    classPath.forEach(entry -> lines.add("app.classpath=" + APP + "/" + entry));
    String separator = ":";
    if (target == ImageTarget.WINDOWS_X64) {
      // Or the launcher starts a second copy of itself, to put the folder on the PATH.
      lines.add("win.norestart=true");
      separator = ";";
    }
    if (!modulePath.isEmpty()) {
      // Of several, only the last would count.
      lines.add("app.modulepath=" + APP + "/" + String.join(separator + APP + "/", modulePath));
    }
    lines.addAll(List.of("", "[JavaOptions]"));
    options.forEach(option -> lines.add("java-options=" + option));
    return lines;
  }

  /** Returns the options alone, as the launcher would pass them. */
  List<String> optionsIn(Path app) {
    return options.stream().map(option -> option.replace(APP, app.toString())).toList();
  }

  /** Returns all that the launcher would pass. */
  List<String> argumentsIn(Path app) {
    List<String> all = new ArrayList<>(optionsIn(app));
    if (!modulePath.isEmpty()) {
      all.addAll(List.of("-p", Programs.path(modulePath.stream().map(app::resolve).toList())));
    }
    if (!classPath.isEmpty()) {
      all.addAll(List.of("-cp", Programs.path(classPath.stream().map(app::resolve).toList())));
    }
    all.addAll(
        module.map(name -> List.of("-m", name + "/" + mainClass)).orElse(List.of(mainClass)));
    return all;
  }
}
