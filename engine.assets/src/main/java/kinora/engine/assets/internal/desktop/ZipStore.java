package kinora.engine.assets.internal.desktop;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import kinora.engine.assets.internal.source.PathIndex;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.source.Store;
import org.jspecify.annotations.Nullable;

/** The files below a folder of a zip or jar. */
final class ZipStore implements Store {
  private final ZipFile zip;
  private final String base;
  private @Nullable PathIndex index;

  /** Opens a zip; {@code base} is "" or a folder with its final slash. */
  ZipStore(Path file, String base) throws IOException {
    this.zip = new ZipFile(file.toFile());
    this.base = base;
  }

  @Override
  public boolean has(String path) {
    ZipEntry entry = zip.getEntry(base + path);
    return entry != null && !entry.isDirectory();
  }

  @Override
  public byte[] read(String path) throws IOException {
    ZipEntry entry = zip.getEntry(base + path);
    try (InputStream in = zip.getInputStream(entry)) {
      return SizeLimits.readExactly(in, entry.getSize(), "the unpacked file");
    }
  }

  @Override
  public List<String> list(String prefix) {
    return index().list(prefix);
  }

  @Override
  public List<String> namesIn(String prefix, String ending) {
    return index().namesIn(prefix, ending);
  }

  @Override
  public @Nullable String nearMatch(String path) {
    return index().nearMatch(path);
  }

  private synchronized PathIndex index() {
    if (index == null) {
      index = new PathIndex(PathIndex.pathsBelow(base, zip.stream().map(ZipEntry::getName)));
    }
    return index;
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }

  @Override
  public String toString() {
    return zip.getName() + (base.isEmpty() ? "" : "!/" + base);
  }
}
