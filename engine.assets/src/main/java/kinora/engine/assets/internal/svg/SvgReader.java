package kinora.engine.assets.internal.svg;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.internal.source.SizeLimits;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;

/** Walks an SVG file's elements, making its picture and noting its figures. */
public final class SvgReader {
  /** Leaves a game a quarter of the 64 clips and layers that a scene may nest. */
  static final int MOST_LAYERS = 48;

  private static final Set<String> SILENT =
      Set.of(
          """
          defs symbol style title desc metadata view script clipPath linearGradient radialGradient
          pattern mask filter marker set animate animateTransform animateMotion font font-face
          color-profile cursor"""
              .split("\\s"));
  private static final List<String> UNREAD_PROPERTIES =
      List.of("vector-effect", "transform-origin", "pathLength", "mask-image", "backdrop-filter");

  /** All that one reading of an SVG file gives. */
  public record SvgContent(
      Node node,
      Rect bounds,
      NameIndex<Part> parts,
      List<Placed> figures,
      List<String> omissions,
      int layers) {
    /** A figure as it is written, and the matrix that takes it to model units. */
    public record Placed(Figure figure, Matrix3x2dc matrix) {}

    /**
     * An element with an id. Its figures are a range of the drawing's, unless it has just a box, as
     * a text or an image does.
     */
    public record Part(Node node, int from, int to, @Nullable Placed box) {}
  }

  private final SvgDocument document;
  private final ReferencedContent referenced;
  private final SvgPaints paints;
  private final SvgMarkers markers;
  private final SvgMasks masks;
  private final SvgFilters filters;
  private final SvgText text;
  private final SvgImages images;
  private final NameIndex<SvgContent.Part> parts = new NameIndex<>();
  private final List<SvgContent.Placed> figures = new ArrayList<>();

  /** The elements being drawn, since the innermost marker, mask or pattern. */
  private Set<Xml> open = Collections.newSetFromMap(new IdentityHashMap<>());

  private int depth;
  private @Nullable ElementSite here;

  private SvgReader(SvgDocument document) {
    this.document = document;
    referenced = new ReferencedContent(document, this::held);
    paints = new SvgPaints(document, referenced, () -> Objects.requireNonNull(here));
    markers = new SvgMarkers(document, referenced);
    masks = new SvgMasks(document, referenced);
    filters = new SvgFilters(document, referenced);
    text = new SvgText(document, paints);
    images = new SvgImages(document);
  }

  public static SvgContent read(AssetFile file) throws IOException {
    return read(SvgDocument.read(file));
  }

  static SvgContent read(SvgDocument document) throws IOException {
    return new SvgReader(document).read();
  }

  /** Returns whether an element draws nothing where it stands. */
  static boolean isSilent(Xml element) {
    return !SvgDocument.isSvg(element) || SILENT.contains(element.name());
  }

  private SvgContent read() throws IOException {
    Xml root = document.root;
    DataValue written = document.properties(root);
    DataValue own = FontSize.MEDIUM.with(written).resolve(written);
    Rect view = SvgTransforms.viewBox(root);
    // A percentage of the page is no size, as there is nothing around the page.
    double width = AttributeScanner.size(own.get("width"), 0, 0);
    double height = AttributeScanner.size(own.get("height"), 0, 0);
    if (view != null) {
      double scale = width > 0 ? width / view.width() : height > 0 ? height / view.height() : 1;
      width = width > 0 ? width : scale * view.width();
      height = height > 0 ? height : scale * view.height();
    }
    boolean sized = width > 0 && height > 0;
    Rect page = sized ? Rect.of(0, 0, width, height) : Rect.of(0, 0, 300, 150);
    var flip = new Matrix3x2d().scale(1, -1);
    Matrix3x2d fit = view == null ? new Matrix3x2d() : SvgTransforms.fit(root, view, page);
    InheritedStyle style = InheritedStyle.initial(view == null ? page : view);
    var site = new ElementSite(style, FontSize.MEDIUM, flip.mul(fit), false, null);
    DrawnElement drawn = draw(root, site, null).isolated().transformed(site.matrix());
    Rect bounds = Rect.of(0, -page.height(), page.width(), 0);
    if (!sized && drawn.reach() != null) {
      bounds = drawn.reach();
    }
    if (drawn.layers() > MOST_LAYERS) {
      throw new IOException(
          "its clips, opacities and effects nest past the limit of " + MOST_LAYERS);
    }
    return new SvgContent(
        drawn.clipped(bounds).node(), bounds, parts, figures, document.omissions(), drawn.layers());
  }

  /**
   * Returns an element in its parent's space. The properties of a {@code use} size the {@code
   * symbol} or {@code svg} that it names.
   */
  private DrawnElement draw(Xml element, ElementSite outer, @Nullable DataValue use) {
    DataValue written = document.properties(element);
    if (depth == SizeLimits.NESTING) {
      throw written.fault(
          "elements and their references nest past the limit of " + SizeLimits.NESTING);
    }
    if (!open.add(element)) {
      throw written.fault("the references of <use> form a cycle");
    }
    ElementSite around = here;
    depth++;
    try {
      return drawOpened(element, written, outer, use);
    } finally {
      here = around;
      depth--;
      open.remove(element);
    }
  }

  private DrawnElement drawOpened(
      Xml element, DataValue written, ElementSite outer, @Nullable DataValue use) {
    FontSize font = outer.font().with(written);
    DataValue own = font.resolve(written);
    for (String name : UNREAD_PROPERTIES) {
      if (!List.of("none", "normal").contains(own.get(name).text("none"))) {
        document.omit(name, element);
      }
    }
    Matrix3x2d transform = SvgTransforms.read(own.get("transform"));
    InheritedStyle style = outer.style().with(own);
    if (element.name().equals("use")) {
      Point shift = ShapeElements.point(own, "x", "y", style);
      transform.translate(shift.x(), shift.y());
    }
    int from = figures.size();
    ElementSite site = outer.inner(style, font, transform);
    here = site;
    long before = document.work();
    DrawnElement content = content(element, own, site, use);
    content = filters.apply(content, document.work() - before, own.get("filter"), style, element);
    DrawnElement drawn = composed(content, own, site, element).transformed(transform);
    String id = element.attribute("id");
    if (id != null && !outer.copy()) {
      Rect box = List.of("text", "image").contains(element.name()) ? content.box() : null;
      var placed = box == null ? null : new SvgContent.Placed(box, site.matrix());
      parts.add(
          id,
          new SvgContent.Part(
              drawn.node().transformed(outer.matrix()), from, figures.size(), placed));
    }
    return own.get("display").text("").equals("none") ? DrawnElement.NOTHING : drawn;
  }

  /** Clips, masks, fades and blends an element, in that order. */
  private DrawnElement composed(
      DrawnElement content, DataValue own, ElementSite site, Xml element) {
    boolean apart =
        own.get("isolation").text("").equals("isolate")
            || !own.get("clip-path").text("none").equals("none");
    DrawnElement drawn =
        new ClipPaths(document, site.style(), referenced, text)
            .apply(apart ? content.isolated() : content, own.get("clip-path"), element);
    drawn = masks.apply(drawn, own.get("mask"), site, element);
    drawn = drawn.faded(AttributeScanner.fraction(own.get("opacity"), 1));
    String mode = own.get("mix-blend-mode").text("normal");
    Blend blend = SvgFilters.blend(mode);
    if (blend == null) {
      document.omit("the blend mode " + mode, element);
    }
    return blend == null ? drawn : drawn.blended(blend);
  }

  /** Draws what a marker, mask or pattern holds, whose figures are not the drawing's. */
  private DrawnElement held(List<Xml> children, ElementSite site) {
    Set<Xml> outer = open;
    open = Collections.newSetFromMap(new IdentityHashMap<>());
    int from = figures.size();
    try {
      return children(children, site);
    } finally {
      figures.subList(from, figures.size()).clear();
      open = outer;
    }
  }

  private DrawnElement content(
      Xml element, DataValue own, ElementSite site, @Nullable DataValue use) {
    if (ShapeElements.ELEMENTS.contains(element.name())) {
      return shape(element, own, site);
    }
    return switch (element.name()) {
      case "g", "a" -> children(element.children(), site);
      case "svg", "symbol" ->
          depth == 1 ? children(element.children(), site) : viewport(element, own, site, use);
      case "switch" -> choose(element.children(), site);
      case "text" ->
          orNothing("a text", element, () -> text.draw(element, site.style(), site.font()));
      case "image" ->
          orNothing("a picture", element, () -> images.draw(element, own, site.style()));
      case "use" -> {
        Xml target = document.find(own.get("href").text(""), element);
        yield target == null || (isSilent(target) && !target.name().equals("symbol"))
            ? DrawnElement.NOTHING
            : draw(target, site.lending(null), own);
      }
      default -> {
        document.omit("<" + element.name() + ">", element);
        yield DrawnElement.NOTHING;
      }
    };
  }

  private DrawnElement orNothing(
      String feature, Xml element, Supplier<@Nullable DrawnElement> work) {
    DrawnElement drawn = document.orOmit(feature, element, work);
    return drawn == null ? DrawnElement.NOTHING : drawn;
  }

  private DrawnElement choose(List<Xml> choices, ElementSite site) {
    document.spend(SvgDocument.STEP * choices.size());
    List<Xml> chosen = choices.stream().filter(SvgReader::applies).limit(1).toList();
    // draw.io writes a label in HTML, and then only as much as fits one line as text.
    if (!chosen.isEmpty()
        && chosen.get(0).name().equals("text")
        && choices.get(0).name().equals("foreignObject")
        && !choices.get(0).children().isEmpty()) {
      document.omit("<foreignObject>, for which plain text stands in", choices.get(0));
    }
    return children(chosen, site);
  }

  private static boolean applies(Xml choice) {
    return !isSilent(choice)
        && !choice.name().equals("foreignObject")
        && choice.attribute("requiredExtensions") == null
        && choice.attribute("systemLanguage") == null;
  }

  private DrawnElement children(List<Xml> children, ElementSite site) {
    document.spend(SvgDocument.STEP * children.size());
    List<DrawnElement> all = new ArrayList<>();
    for (Xml child : children) {
      all.add(isSilent(child) ? DrawnElement.NOTHING : draw(child, site, null));
    }
    return DrawnElement.group(all);
  }

  private DrawnElement viewport(
      Xml element, DataValue own, ElementSite site, @Nullable DataValue use) {
    Rect around = site.style().viewport();
    Rect port = ShapeElements.box(own, site.style(), around.width(), around.height());
    if (use != null) {
      Rect size = ShapeElements.box(use, site.style(), port.width(), port.height());
      port = size.translated(port.minX() - size.minX(), port.minY() - size.minY());
    }
    Rect view = SvgTransforms.viewBox(element);
    Matrix3x2d fit =
        view == null
            ? new Matrix3x2d().translate(port.minX(), port.minY())
            : SvgTransforms.fit(element, view, port);
    ElementSite inner =
        site.inner(site.style().within(view == null ? port : view), site.font(), fit);
    DrawnElement drawn = children(element.children(), inner).transformed(fit);
    boolean spills = List.of("visible", "auto").contains(own.get("overflow").text("hidden"));
    return spills ? drawn : drawn.clipped(port);
  }

  private DrawnElement shape(Xml element, DataValue own, ElementSite site) {
    InheritedStyle style = site.style();
    document.spend(style.length());
    Figure figure = ShapeElements.read(element.name(), own, style);
    if (figure == null) {
      return DrawnElement.NOTHING;
    }
    figures.add(new SvgContent.Placed(figure, site.matrix()));
    DrawnElement marks = markers.draw(element, own, figure, site);
    return paints.paint(figure, style, figure.boundingBox(), element, marks);
  }
}
