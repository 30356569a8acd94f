package kinora.web.assets;

import java.io.IOException;
import java.util.List;
import kinora.engine.assets.internal.source.PathIndex;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.source.Store;
import kinora.web.page.PageFiles;

/** The page's files below a folder. */
final class PageFolder extends PathIndex implements Store {
  static final String HOW_TO_ADD = "what is no resource must be listed in the web build's files";

  private final String base;

  /** Takes "" or a folder with its final slash. */
  PageFolder(String base) {
    super(pathsBelow(base));
    this.base = base;
  }

  static List<String> pathsBelow(String base) {
    return pathsBelow(base, PageFiles.names().stream());
  }

  @Override
  public byte[] read(String path) throws IOException {
    int size = PageFiles.size(base + path);
    SizeLimits.checkBytes("the file", size);
    LoadJob.require(base + path);
    return PageFiles.read(base + path, 0, size);
  }

  @Override
  public String toString() {
    String place = base.isEmpty() ? "the page's files" : "the page's folder " + base;
    return list("").isEmpty() ? place + " (which does not exist; " + HOW_TO_ADD + ")" : place;
  }
}
