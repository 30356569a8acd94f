package kinora.tools.project;

import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The modules on a game's path, and the options that a JVM needs to run them. */
public final class GameModules {
  private static final String NATIVES = ".natives";

  /** These have no natives of their own, but call the system's libraries. */
  private static final Set<String> CALLERS = Set.of("org.lwjgl.egl", "org.lwjgl.vulkan");

  private final GameProject game;
  private final Map<Path, ModuleDescriptor> modules = new LinkedHashMap<>();
  private final List<Path> others = new ArrayList<>();

  public GameModules(GameProject game) {
    this.game = game;
    for (Path entry : game.classPath()) {
      describe(entry).ifPresentOrElse(found -> modules.put(entry, found), () -> others.add(entry));
    }
  }

  private static Optional<ModuleDescriptor> describe(Path entry) {
    if (Files.isDirectory(entry) && !Files.exists(entry.resolve("module-info.class"))) {
      return Optional.empty();
    }
    try {
      return ModuleFinder.of(entry).findAll().stream().map(ModuleReference::descriptor).findAny();
    } catch (FindException unnamable) {
      return Optional.empty();
    }
  }

  /** Returns the module of the main class, unless the game runs on the class path. */
  public Optional<String> mainModule() {
    String main = game.mainClass();
    String holder = main.substring(0, Math.max(0, main.lastIndexOf('.')));
    return modules.values().stream()
        .filter(module -> !module.isAutomatic() && module.packages().contains(holder))
        .map(ModuleDescriptor::name)
        .findFirst();
  }

  /** Returns the entries of the path that are modules, declared or automatic. */
  public Map<Path, ModuleDescriptor> byPath() {
    return modules;
  }

  /** Returns whether the game and each of its libraries has a {@code module-info}. */
  public boolean areAllDeclared() {
    return others.isEmpty() && modules.values().stream().noneMatch(ModuleDescriptor::isAutomatic);
  }

  /** Returns the options that let LWJGL call native code with no warning. */
  public List<String> nativeAccess() {
    List<String> names = modules.values().stream().map(ModuleDescriptor::name).toList();
    List<String> callers =
        names.stream()
            .filter(name -> names.contains(name + NATIVES) || CALLERS.contains(name))
            .toList();
    return callers.isEmpty()
        ? List.of()
        : List.of("--enable-native-access=" + String.join(",", callers));
  }

  /** Returns the options for a game whose jars are all on the class path. */
  public List<String> classPathOptions() {
    return List.of("--enable-native-access=ALL-UNNAMED", "--add-modules=jdk.incubator.vector");
  }
}
