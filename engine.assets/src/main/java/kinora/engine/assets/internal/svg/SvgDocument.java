package kinora.engine.assets.internal.svg;

import java.io.IOException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import kinora.engine.api.AssetFile;
import kinora.engine.assets.internal.data.BadValue;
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
  static final long ELEMENT = 256;

  /** The work of recovering from a fault. */
  private static final long FAULT = 16 * ELEMENT;

  private static final String NAMESPACE = "http://www.w3.org/2000/svg";

  final Xml root;
  final AssetFile file;
  final SvgBudget budget;

  /** How many drawings lie around this one, each showing the next as a picture. */
  final int depth;

  private final IdentityHashMap<Xml, Xml> parents = new IdentityHashMap<>();
  private final Map<String, Xml> byId = new HashMap<>();
  private final IdentityHashMap<Xml, Map<String, DataValue>> styles = new IdentityHashMap<>();
  private final Map<String, Integer> omitted = new LinkedHashMap<>();
  private final StyleSheet sheet = new StyleSheet(this);

  private SvgDocument(Xml root, AssetFile file, SvgBudget budget, int depth) throws IOException {
    if (!root.name().equals("svg") || !isSvg(root)) {
      throw new IOException("expected an SVG drawing, but found a \"" + root.name() + "\"");
    }
    this.root = root;
    this.file = file;
    this.budget = budget;
    this.depth = depth;
    index(root);
    size(root, new IdentityHashMap<>(), 1);
  }

  static SvgDocument read(AssetFile file) throws IOException {
    return new SvgDocument(Xml.read(SvgBytes.text(file)), file, new SvgBudget(), 0);
  }

  /** Reads a drawing that this one shows as a picture. The two are held to the limits together. */
  SvgDocument inner(byte[] bytes) throws IOException {
    String text = SvgBytes.text(bytes);
    spend(text.length() + ELEMENT / 4 * text.chars().filter(c -> c == '<' || c == '=').count());
    return new SvgDocument(Xml.read(text), file, budget, depth + 1);
  }

  /** Returns the declarations of each {@code @font-face}. */
  List<DataValue> fontFaces() {
    return sheet.fontFaces;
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
    SvgBudget.checkWork(size * ELEMENT);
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
    Map<String, DataValue> own = styles.computeIfAbsent(element, this::cascade);
    spend(ELEMENT + own.values().stream().mapToLong(SvgDocument::cost).sum());
    return DataValue.table(FilePosition.root(element.line()), own);
  }

  private Map<String, DataValue> cascade(Xml element) {
    try {
      return sheet.cascade(element);
    } catch (BadValue e) {
      // If it is only left out, it is read again at each use.
      spend(STEP * element.attributes().getOrDefault("style", "").length());
      throw e;
    }
  }

  /** A data URL is read once, however often its element is drawn. */
  private static long cost(DataValue property) {
    String text = property.text();
    return property.place().key().equals("href") && DataUrl.is(text) ? 0 : text.length();
  }

  /** Returns what {@code #id} or {@code url(#id)} names, or else null, noting the omission. */
  @Nullable Xml find(String reference, Xml from) {
    // What a data URL names is no element, and its length was not counted.
    String link = DataUrl.is(reference) ? "" : reference.strip();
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
    budget.spendWork(characters);
  }

  /** Returns the work that has been spent. */
  long work() {
    return budget.work();
  }

  void omit(String feature, Xml element) {
    omitted.putIfAbsent(feature, element.line());
  }

  /**
   * Returns what some work gives. If that meets a value that cannot be read, this notes the
   * omission and returns null, unless the file is past a limit.
   */
  @Nullable DrawnElement orOmit(
      String feature, Xml element, Supplier<@Nullable DrawnElement> work) {
    try {
      return work.get();
    } catch (BadValue e) {
      omit(feature, element, e);
      return null;
    }
  }

  /** Notes what is left out for a fault, unless the file is past a limit. */
  void omit(String feature, Xml element, BadValue fault) {
    budget.check();
    spend(FAULT);
    omit(feature + ": " + fault.getMessage(), element);
  }

  Set<String> omittedFeatures() {
    return omitted.keySet();
  }

  List<String> omissions() {
    return omitted.entrySet().stream()
        .map(each -> each.getKey() + " (line " + each.getValue() + ")")
        .toList();
  }
}
