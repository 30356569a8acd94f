package kinora.engine.assets.internal.desktop;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleReader;
import java.net.URI;
import java.nio.file.Path;
import kinora.engine.assets.internal.source.PathIndex;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.source.Store;

/** A named module's resources. Its reader sees them all, whether or not their package is open. */
final class ModuleStore extends PathIndex implements Store {
  private final String name;
  private final ModuleReader reader;
  private final String base;

  ModuleStore(String name, ModuleReader reader, String base) throws IOException {
    super(pathsBelow(base, reader.list()));
    this.name = name;
    this.reader = reader;
    this.base = base;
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
