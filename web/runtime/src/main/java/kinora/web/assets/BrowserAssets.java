package kinora.web.assets;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import kinora.engine.assets.internal.platform.AssetPlatform;
import kinora.engine.assets.internal.platform.GlyphShaper;
import kinora.engine.assets.internal.platform.LoadQueue;
import kinora.engine.assets.internal.platform.XmlEvents;
import kinora.engine.assets.internal.source.AssetPaths;
import kinora.engine.assets.internal.source.Store;
import kinora.web.assets.jpeg.JpegReader;
import kinora.web.assets.text.HarfBuzzShaper;
import kinora.web.page.PageFiles;

/** Assets in a browser. Resources and paths alike are sought among the page's files. */
final class BrowserAssets implements AssetPlatform {
  @Override
  public boolean isFolder(Path place) {
    return !PageFolder.pathsBelow(prefix(place)).isEmpty();
  }

  @Override
  public List<Path> entries(Path folder) {
    return PageFolder.pathsBelow(prefix(folder)).stream()
        .map(path -> path.indexOf('/') < 0 ? path : path.substring(0, path.indexOf('/')))
        .distinct()
        .map(folder::resolve)
        .toList();
  }

  @Override
  public Store openFolder(Path folder) {
    return new PageFolder(prefix(folder));
  }

  @Override
  public Store openZip(Path file) throws IOException {
    String name = name(file);
    if (PageFiles.size(name) < 0) {
      throw new IOException("the page has no such file; " + PageFolder.HOW_TO_ADD);
    }
    return PageZip.open(name);
  }

  @Override
  public List<Store> openResources(Class<?> member, String folder) {
    return List.of(new PageFolder(AssetPaths.prefix(folder)));
  }

  @Override
  public LoadQueue newLoadQueue() {
    return new FrameLoadQueue();
  }

  @Override
  public Pixels decodeImage(byte[] file) throws IOException {
    if (file.length < 2 || file[0] != (byte) 0xFF || file[1] != (byte) 0xD8) {
      throw new IOException("it is not a PNG, JPEG, GIF, BMP, TGA or Aseprite image");
    }
    return JpegReader.read(file);
  }

  @Override
  public GlyphShaper openFont(byte[] file, int unitsPerEm) throws IOException {
    return new HarfBuzzShaper(file, unitsPerEm);
  }

  @Override
  public void readXml(String text, XmlEvents events) {
    DomXmlReader.read(text, events);
  }

  /** The page's files are its working folder, which is also the root. */
  private static String name(Path place) {
    // TeaVM's normalize() fails on a relative path.
    var names = new ArrayDeque<String>();
    for (String name : place.toString().split("/", -1)) {
      if (name.equals("..") && !names.isEmpty() && !names.getLast().equals("..")) {
        names.removeLast();
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    return String.join("/", names);
  }

  private static String prefix(Path folder) {
    String name = name(folder);
    return name.isEmpty() ? "" : name + "/";
  }
}
