package kinora.engine.assets.internal.desktop;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kinora.engine.api.AssetException;
import kinora.engine.assets.internal.source.AssetPaths;
import kinora.engine.assets.internal.source.IoMessages;
import kinora.engine.assets.internal.source.Store;

/** Finds the resources that were built with a class. */
final class ClassResources {
  private ClassResources() {}

  /** Opens the stores that hold a resource folder, the weakest first. */
  static List<Store> open(Class<?> member, String folder) {
    String base = AssetPaths.prefix(folder);
    Module module = member.getModule();
    try {
      if (module.isNamed()) {
        var resolved = module.getLayer().configuration().findModule(module.getName());
        var contents = resolved.orElseThrow().reference();
        Path place =
            contents.location().filter(ClassResources::isFolder).map(Path::of).orElse(null);
        return List.of(new ModuleStore(module.getName(), contents.open(), base, place));
      }
      return onClassPath(member, base);
    } catch (IOException | URISyntaxException e) {
      throw new AssetException(
          folder, "cannot open the resources of " + member + ": " + IoMessages.of(e), e);
    }
  }

  private static boolean isFolder(URI location) {
    return "file".equals(location.getScheme()) && location.toString().endsWith("/");
  }

  /** Build tools may keep resources apart from classes, so every entry with the folder counts. */
  private static List<Store> onClassPath(Class<?> member, String base)
      throws IOException, URISyntaxException {
    Set<Path> places = new LinkedHashSet<>();
    CodeSource code = member.getProtectionDomain().getCodeSource();
    if (code != null && code.getLocation() != null) {
      Path entry = Path.of(code.getLocation().toURI());
      places.add(Files.isDirectory(entry) ? entry.resolve(base) : entry);
    }
    for (URL url : Collections.list(member.getClassLoader().getResources(base))) {
      if (url.getProtocol().equals("file")) {
        places.add(Path.of(url.toURI()));
      } else if (!base.isEmpty() && url.openConnection() instanceof JarURLConnection jar) {
        places.add(Path.of(jar.getJarFileURL().toURI()));
      }
    }
    List<Store> stores = new ArrayList<>();
    for (Path place : places) {
      stores.add(
          0, Files.isRegularFile(place) ? new ZipStore(place, base) : new FolderStore(place));
    }
    return stores;
  }
}
