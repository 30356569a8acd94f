package kinora.engine.assets.internal.pack;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetFile;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.source.MovedFiles;
import kinora.engine.assets.internal.svg.SvgBytes;
import kinora.engine.assets.internal.svg.SvgLinks;

/** Finds the pictures that an SVG drawing links to. Its fonts have others to stand in for them. */
final class SvgReferences {
  private SvgReferences() {}

  /** Returns each reference, with the one that is read if it fails. */
  static Map<String, String> in(AssetFile file) {
    Map<String, String> found = new LinkedHashMap<>();
    try {
      scan(Xml.read(SvgBytes.text(file)), found);
    } catch (IOException | BadValue | AssetException e) {
      // The game may read it in a way of its own.
    }
    return found;
  }

  private static void scan(Xml element, Map<String, String> found) {
    String url = element.name().equals("image") ? element.attribute("href") : null;
    String reference = url == null ? null : SvgLinks.reference(url);
    if (reference != null) {
      found.put(reference, MovedFiles.beside(reference));
    }
    element.children().forEach(child -> scan(child, found));
  }
}
