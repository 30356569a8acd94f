package kinora.engine.loop.internal.desktop;

import java.io.IOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import kinora.engine.api.internal.desktop.Daemons;

/** Loads and verifies a module's classes on another thread. It runs none of their code. */
final class ClassPreload {
  private static final String ENDING = ".class";

  private ClassPreload() {}

  /** Does nothing on the class path, where a module's classes cannot be listed. */
  static void start(Module module) {
    ModuleLayer layer = module.getLayer();
    if (layer != null) {
      ResolvedModule found = layer.configuration().findModule(module.getName()).orElseThrow();
      Daemons.start("kinora-classes", () -> load(module, found));
    }
  }

  private static void load(Module module, ResolvedModule contents) {
    try (ModuleReader reader = contents.reference().open()) {
      for (String file : reader.list().toList()) {
        if (file.endsWith(ENDING)) {
          String name = file.substring(0, file.length() - ENDING.length()).replace('/', '.');
          Class<?> type = Class.forName(module, name);
          if (type != null) {
            var unused = type.getFields(); // Makes the JVM verify it.
          }
        }
      }
    } catch (IOException | RuntimeException | LinkageError e) {
      // Each class is then loaded, or reported, when it is used.
    }
  }
}
