package kinora.engine.assets.internal.desktop;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleReader;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.assets.internal.source.PathIndex;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.source.Store;
import org.jspecify.annotations.Nullable;

/** A named module's resources. Its reader sees them all, whether or not their package is open. */
final class ModuleStore implements Store {
  private final String name;
  private final ModuleReader reader;
  private final String base;
  private final @Nullable FolderStore editable;
  private volatile PathIndex index;

  /** Takes the module's folder, if it is in one. Files come and go in such a module. */
  ModuleStore(String name, ModuleReader reader, String base, @Nullable Path folder)
      throws IOException {
    this.name = name;
    this.reader = reader;
    this.base = base;
    editable = folder == null ? null : new FolderStore(folder);
    index = new PathIndex(PathIndex.pathsBelow(base, reader.list()));
  }

  @Override
  public boolean has(String path) throws IOException {
    if (editable != null && index.has(path) != isOnDisk(path)) {
      listAgain();
    }
    return index.has(path);
  }

  private boolean isOnDisk(String path) throws IOException {
    return reader.find(base + path).filter(uri -> !uri.toString().endsWith("/")).isPresent();
  }

  @Override
  public List<String> list(String prefix) throws IOException {
    if (editable != null) {
      listAgain();
    }
    return index.list(prefix);
  }

  @Override
  public List<String> namesIn(String prefix, String ending) {
    List<String> names = new ArrayList<>(index.namesIn(prefix, ending));
    if (editable != null) {
      names.addAll(editable.namesIn(base + prefix, ending));
    }
    return names;
  }

  private void listAgain() throws IOException {
    index = new PathIndex(PathIndex.pathsBelow(base, reader.list()));
  }

  @Override
  public @Nullable String nearMatch(String path) {
    return index.nearMatch(path);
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
  public FileStamp stamp(String path) throws IOException {
    URI uri = reader.find(base + path).orElse(null);
    boolean onDisk = uri != null && "file".equals(uri.getScheme());
    return onDisk ? FolderStore.stampOf(Path.of(uri)) : FileStamp.NONE;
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
