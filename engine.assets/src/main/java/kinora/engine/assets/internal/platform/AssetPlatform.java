package kinora.engine.assets.internal.platform;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import kinora.engine.api.scene.Image;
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
   * Returns an image file's pixels as they are stored, with no EXIF orientation applied.
   *
   * @param transparent the samples of a colour that is to be clear, or none
   */
  Pixels decodeImage(byte[] file, int[] transparent) throws IOException;

  byte[] encodePng(Image image);

  /** Opens a TrueType or OpenType file, for as long as the program runs. */
  GlyphShaper openFont(byte[] file, int unitsPerEm) throws IOException;

  /** Reads a document. Its own entities are expanded, and nothing outside it is ever read. */
  void readXml(String text, XmlEvents events) throws IOException;
}
