package kinora.engine.assets.internal.source;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A named module's resources. Its reader sees them all, whether or not their package is open. */
final class ModuleStore implements Store {
  private final String name;
  private final ModuleReader reader;
  private final String base;
  private final PathIndex paths;

  ModuleStore(ModuleReference module, String base) throws IOException {
    this.name = module.descriptor().name();
    this.reader = module.open();
    this.base = base;
    try (Stream<String> all = reader.list()) {
      paths =
          new PathIndex(
              all.filter(path -> path.startsWith(base) && !path.endsWith("/"))
                  .map(path -> path.substring(base.length()))
                  .toList());
    }
  }

  @Override
  public boolean has(String path) {
    return paths.has(path);
  }

  @Override
  public byte[] read(String path) throws IOException {
    try (InputStream in =
        reader.open(base + path).orElseThrow(() -> new IOException("it has left " + this))) {
      SizeLimits.checkBytes("the file", in.available());
      return in.readAllBytes();
    }
  }

  @Override
  public List<String> list(String prefix) {
    return paths.list(prefix);
  }

  @Override
  public @Nullable String nearMatch(String path) {
    return paths.nearMatch(path);
  }

  @Override
  public @Nullable Path editableFile(String path) throws IOException {
    URI uri = reader.find(base + path).orElse(null);
    return uri != null && "file".equals(uri.getScheme()) ? Path.of(uri) : null;
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  @Override
  public String toString() {
    return "module " + name + (base.isEmpty() ? "" : ", folder " + base);
  }
}
