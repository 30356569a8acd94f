package kinora.engine.assets.internal.desktop;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kinora.engine.assets.internal.platform.AssetPlatform;
import kinora.engine.assets.internal.platform.GlyphShaper;
import kinora.engine.assets.internal.platform.LoadQueue;
import kinora.engine.assets.internal.platform.XmlEvents;
import kinora.engine.assets.internal.source.Store;

/** Assets on a JVM. ImageIO, the font stack and the XML parser each load on first use. */
public final class DesktopAssets implements AssetPlatform {
  /** Writes a file for a tool. */
  public static void write(Path file, byte[] bytes) throws IOException {
    Files.write(file, bytes);
  }

  @Override
  public boolean isFolder(Path place) {
    return Files.isDirectory(located(place));
  }

  @Override
  public List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(located(folder))) {
      return entries.toList();
    }
  }

  @Override
  public Store openFolder(Path folder) {
    return new FolderStore(located(folder));
  }

  @Override
  public Store openZip(Path place) throws IOException {
    Path file = located(place);
    if (!Files.isRegularFile(file)) {
      throw new NoSuchFileException(file.toString());
    }
    return new ZipStore(file, "");
  }

  /** A packaged game's relative paths start at its own folder, wherever it was started from. */
  private static Path located(Path path) {
    String folder = System.getProperty("kinora.game.folder");
    return folder == null || !path.getFileSystem().equals(FileSystems.getDefault())
        ? path
        : Path.of(folder).normalize().resolve(path);
  }

  @Override
  public List<Store> openResources(Class<?> member, String folder) {
    return ClassResources.open(member, folder);
  }

  @Override
  public LoadQueue newLoadQueue() {
    return new LoadThreads();
  }

  @Override
  public Pixels decodeImage(byte[] file) throws IOException {
    return ImageIoReader.decode(file);
  }

  @Override
  public GlyphShaper openFont(byte[] file, int unitsPerEm) throws IOException {
    return new AwtShaper(file, unitsPerEm);
  }

  @Override
  public void readXml(String text, XmlEvents events) throws IOException {
    SaxReader.read(text, events);
  }
}
