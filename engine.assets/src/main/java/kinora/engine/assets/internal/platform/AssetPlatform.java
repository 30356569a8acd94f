package kinora.engine.assets.internal.platform;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import kinora.engine.assets.internal.source.Store;

/** What assets need of the system that a game runs on. Any thread may call it. */
public interface AssetPlatform {
  /** Straight ARGB, row by row from the top, and whether the decoder found anything amiss. */
  @SuppressWarnings("ArrayRecordComponent") // It is handed on once, and never compared.
  record Pixels(int width, int height, int[] argb, boolean warned) {}

  boolean isFolder(Path place);

  /** Returns the files and folders that are directly in a folder. */
  List<Path> entries(Path folder) throws IOException;

  /** Opens the files below a folder, which need not exist. */
  Store openFolder(Path folder);

  /** Opens a zip, or throws a {@code NoSuchFileException} if there is no such file. */
  Store openZip(Path file) throws IOException;

  /** Opens the stores that hold a folder of a class's resources, the weakest first. */
  List<Store> openResources(Class<?> member, String folder);

  /** Returns a new queue, which costs nothing until it has a job. */
  LoadQueue newLoadQueue();

  /**
   * Returns the pixels of a file that is no PNG, GIF or BMP, which are read in plain Java. Every
   * platform reads JPEG. No EXIF orientation is applied.
   */
  Pixels decodeImage(byte[] file) throws IOException;

  /** Opens a TrueType or OpenType file, for as long as the program runs. */
  GlyphShaper openFont(byte[] file, int unitsPerEm) throws IOException;

  /** Reads a document. Its own entities are expanded, and nothing outside it is ever read. */
  void readXml(String text, XmlEvents events) throws IOException;
}
