package kinora.tools.project;

import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Parts a game's path into modules and the rest, and gives the options that a JVM needs to run
 * them. A library with no {@code module-info} counts as a module only if one requires it. A game
 * with none has everything on the class path, and so does one whose modules overlap.
 */
public final class GameModules {
  private static final String NATIVES = ".natives";

  /** These have no natives of their own, but call the system's libraries. */
  private static final Set<String> CALLERS = Set.of("org.lwjgl.egl", "org.lwjgl.vulkan");

  private final Map<Path, ModuleDescriptor> modules = new LinkedHashMap<>();
  private final Optional<String> mainModule;
  private final Set<String> required;
  private final List<Path> classPath;

  public GameModules(GameProject game) {
    this(game, Set.of());
  }

  /** Takes the packages of resources that will be added to the game's own module. */
  public GameModules(GameProject game, Set<String> patched) {
    game.classPath()
        .forEach(entry -> describe(entry).ifPresent(found -> modules.put(entry, found)));
    String main = game.mainClass();
    String holder = main.substring(0, Math.max(0, main.lastIndexOf('.')));
    Optional<ModuleDescriptor> own =
        modules.values().stream()
            .filter(module -> !module.isAutomatic() && module.packages().contains(holder))
            .findFirst();
    required =
        modules.values().stream()
            .flatMap(module -> module.requires().stream())
            .filter(requires -> !requires.modifiers().contains(Requires.Modifier.STATIC))
            .map(Requires::name)
            .collect(Collectors.toSet());
    modules.values().removeIf(module -> module.isAutomatic() && !required.contains(module.name()));
    mainModule = own.filter(module -> canBeModules(module, patched)).map(ModuleDescriptor::name);
    if (mainModule.isEmpty()) {
      modules.clear();
    }
    classPath = game.classPath().stream().filter(entry -> !modules.containsKey(entry)).toList();
  }

  /**
   * No two modules may have one package, and a folder of resources such as assets counts as one.
   */
  private boolean canBeModules(ModuleDescriptor own, Set<String> patched) {
    Map<String, String> holders = new HashMap<>();
    patched.forEach(name -> holders.put(name, own.name()));
    for (ModuleDescriptor module : modules.values()) {
      for (String name : module.packages()) {
        String other = holders.put(name, module.name());
        if (other != null && !other.equals(module.name())) {
          if (own.provides().isEmpty() && own.uses().isEmpty()) {
            return false;
          }
          // Services that only a module-info declares would be lost on the class path.
          throw new GoalFailure(
              "The modules %s and %s both have the folder or package '%s'; rename it in one"
                  .formatted(other, module.name(), name));
        }
      }
    }
    return true;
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
    return mainModule;
  }

  public List<Path> modulePath() {
    return List.copyOf(modules.keySet());
  }

  public List<Path> classPath() {
    return classPath;
  }

  /** Returns the names of what is on the module path. */
  public List<String> names() {
    return modules.values().stream().map(ModuleDescriptor::name).toList();
  }

  /** Returns the names that the game's and its libraries' descriptors require, the JDK's too. */
  public Set<String> required() {
    return required;
  }

  public boolean hasAutomaticModule() {
    return modules.values().stream().anyMatch(ModuleDescriptor::isAutomatic);
  }

  /** Returns whether the game and each of its libraries has a {@code module-info}. */
  public boolean areAllDeclared() {
    return classPath.isEmpty() && !hasAutomaticModule();
  }

  /** Returns the options that find the modules, and let native code be called with no warning. */
  public List<String> options() {
    List<String> names = names();
    List<String> callers = new ArrayList<>(names);
    callers.removeIf(name -> !names.contains(name + NATIVES) && !CALLERS.contains(name));
    List<String> options = new ArrayList<>();
    if (mainModule.isEmpty()) {
      options.add("--add-modules=jdk.incubator.vector");
    } else if (!areAllDeclared()) {
      options.add("--add-modules=ALL-DEFAULT,ALL-MODULE-PATH");
    }
    if (!classPath.isEmpty()) {
      callers.add("ALL-UNNAMED");
    }
    if (!callers.isEmpty()) {
      options.add("--enable-native-access=" + String.join(",", callers));
    }
    return options;
  }
}
