package kinora.engine.assets.internal.svg;

import java.io.IOException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.AssetFile;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.FilePosition;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.source.SizeLimits;
import org.jspecify.annotations.Nullable;

/** An SVG file's elements by id and with their styles, and the tally of one reading of it. */
final class SvgDocument {
  /** The work of passing one child or declaration, in characters read. */
  static final long STEP = 8;

  /** The work of drawing one element. */
  private static final long ELEMENT = 256;

  private static final String NAMESPACE = "http://www.w3.org/2000/svg";
  private static final long MOST_ELEMENTS = 100_000;

  final Xml root;
  final AssetFile file;
  private final IdentityHashMap<Xml, Xml> parents = new IdentityHashMap<>();
  private final Map<String, Xml> byId = new HashMap<>();
  private final IdentityHashMap<Xml, Map<String, DataValue>> styles = new IdentityHashMap<>();
  private final Map<String, Integer> omitted = new LinkedHashMap<>();
  private final StyleSheet sheet = new StyleSheet(this);
  private long work;

  SvgDocument(Xml root, AssetFile file) throws IOException {
    if (!root.name().equals("svg") || !isSvg(root)) {
      throw new IOException("expected an SVG drawing, but found a \"" + root.name() + "\"");
    }
    this.root = root;
    this.file = file;
    index(root);
    size(root, new IdentityHashMap<>(), 1);
  }

  static SvgDocument read(AssetFile file) throws IOException {
    return new SvgDocument(Xml.read(file.text()), file);
  }

  /** Editors keep their settings in elements of other namespaces. */
  static boolean isSvg(Xml element) {
    return element.namespace().isEmpty() || element.namespace().equals(NAMESPACE);
  }

  private void index(Xml element) {
    String id = element.attribute("id");
    if (id != null) {
      byId.putIfAbsent(id, element);
    }
    if (element.name().equals("style")) {
      sheet.add(element);
    } else if (element.name().startsWith("animate") || element.name().equals("set")) {
      omit("animation", element);
    }
    for (Xml child : element.children()) {
      if (isSvg(child)) {
        parents.put(child, element);
        index(child);
      }
    }
  }

  /** Returns the element that holds another in the file, or null for the root. */
  @Nullable Xml parent(Xml element) {
    return parents.get(element);
  }

  /** Counts what an element comes to, so that a file of too many is refused before any is drawn. */
  private long size(Xml element, IdentityHashMap<Xml, Long> known, int depth) {
    // A cycle, or too deep a chain, counts for nothing here and is refused when it is drawn.
    Long counted = depth > SizeLimits.NESTING ? Long.valueOf(0) : known.putIfAbsent(element, 0L);
    if (counted != null) {
      return counted;
    }
    String href = element.attributes().getOrDefault("href", "");
    Xml used =
        element.name().equals("use") && href.startsWith("#") ? byId.get(href.substring(1)) : null;
    long size = 1 + (used == null ? 0 : size(used, known, depth + 1));
    for (Xml child : element.children()) {
      size += SvgReader.isSilent(child) ? 0 : size(child, known, depth + 1);
    }
    check(size * ELEMENT);
    known.put(element, size);
    return size;
  }

  static DataValue value(Xml element, String name, @Nullable String text) {
    int line = element.line();
    FilePosition place = FilePosition.root(line).child(element.name(), line).child(name, line);
    return text == null ? DataValue.of(place, null) : DataValue.untyped(place, text);
  }

  static DataValue attribute(Xml element, String name) {
    return value(element, name, element.attribute(name));
  }

  /** Returns the properties that an element sets itself, as a table. */
  DataValue properties(Xml element) {
    Map<String, DataValue> own = styles.computeIfAbsent(element, sheet::cascade);
    spend(ELEMENT + own.values().stream().mapToLong(value -> value.text().length()).sum());
    return DataValue.table(FilePosition.root(element.line()), own);
  }

  /** Returns what {@code #id} or {@code url(#id)} names, or else null, noting the omission. */
  @Nullable Xml find(String reference, Xml from) {
    String link = reference.strip();
    int close = link.indexOf(')');
    if (link.startsWith("url(") && close > 0) {
      link = link.substring(4, close).replace("\"", "").replace("'", "").strip();
    }
    Xml found = link.startsWith("#") ? byId.get(link.substring(1)) : null;
    if (found == null) {
      omit(link.startsWith("#") ? "the missing element " + link : "a link to another file", from);
    }
    return found;
  }

  /** Bounds the work of a file whose references multiply it. */
  void spend(long characters) {
    work += characters;
    check(work);
  }

  private static void check(long work) {
    if (work > MOST_ELEMENTS * ELEMENT) {
      throw FilePosition.root(0)
          .fault(
              "with its references written out, it is past the limit of %s elements"
                  .formatted(MOST_ELEMENTS));
    }
  }

  void omit(String feature, Xml element) {
    omitted.putIfAbsent(feature, element.line());
  }

  List<String> omissions() {
    return omitted.entrySet().stream()
        .map(each -> each.getKey() + " (line " + each.getValue() + ")")
        .toList();
  }
}
