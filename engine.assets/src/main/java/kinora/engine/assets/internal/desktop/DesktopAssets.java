package kinora.engine.assets.internal.desktop;

import java.io.IOException;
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
    return Files.isDirectory(place);
  }

  @Override
  public List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    }
  }

  @Override
  public Store openFolder(Path folder) {
    return new FolderStore(folder);
  }

  @Override
  public Store openZip(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new NoSuchFileException(file.toString());
    }
    return new ZipStore(file, "");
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
