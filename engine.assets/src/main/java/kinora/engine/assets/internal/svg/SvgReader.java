package kinora.engine.assets.internal.svg;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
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
  private static final int MOST_LAYERS = 48;

  private static final Set<String> SILENT =
      Set.of(
          """
          defs symbol style title desc metadata view script clipPath linearGradient radialGradient
          pattern mask filter marker set animate animateTransform animateMotion"""
              .split("\\s"));
  private static final List<String> UNREAD_PROPERTIES =
      List.of(
          """
          filter mask marker marker-start marker-mid marker-end vector-effect mix-blend-mode
          transform-origin pathLength"""
              .split("\\s"));

  /** All that one reading of an SVG file gives. */
  public record SvgContent(
      Node node, Rect bounds, NameIndex<Part> parts, List<Placed> figures, List<String> omissions) {
    /** A figure as it is written, and the matrix that takes it to model units. */
    public record Placed(Figure figure, Matrix3x2dc matrix) {}

    /** An element with an id. Its figures are a range of the drawing's. */
    public record Part(Node node, int from, int to) {}
  }

  /**
   * Where an element is met.
   *
   * @param matrix from its parent's space to model units
   * @param copy whether a {@code use} led to it, so that its id means the original
   */
  private record Site(InheritedStyle style, FontSize font, Matrix3x2d matrix, boolean copy) {
    Site inner(InheritedStyle other, FontSize otherFont, Matrix3x2d step) {
      return new Site(other, otherFont, matrix.mul(step, new Matrix3x2d()), copy);
    }
  }

  private final SvgDocument document;
  private final SvgPaints paints;
  private final SvgText text;
  private final SvgImages images;
  private final NameIndex<SvgContent.Part> parts = new NameIndex<>();
  private final List<SvgContent.Placed> figures = new ArrayList<>();
  private final Set<Xml> open = Collections.newSetFromMap(new IdentityHashMap<>());

  private SvgReader(SvgDocument document) {
    this.document = document;
    paints = new SvgPaints(document);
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
    var site = new Site(style, FontSize.MEDIUM, flip.mul(fit), false);
    DrawnElement drawn = draw(root, site, null).transformed(site.matrix);
    Rect bounds = Rect.of(0, -page.height(), page.width(), 0);
    if (!sized && drawn.reach() != null) {
      bounds = drawn.reach();
    }
    if (drawn.layers() > MOST_LAYERS) {
      throw new IOException("its clips and opacities nest past the limit of " + MOST_LAYERS);
    }
    return new SvgContent(
        drawn.clipped(bounds).node(), bounds, parts, figures, document.omissions());
  }

  /**
   * Returns an element in its parent's space. The properties of a {@code use} size the {@code
   * symbol} or {@code svg} that it names.
   */
  private DrawnElement draw(Xml element, Site outer, @Nullable DataValue use) {
    DataValue written = document.properties(element);
    FontSize font = outer.font.with(written);
    DataValue own = font.resolve(written);
    if (!open.add(element)) {
      throw own.fault("the references of <use> form a cycle");
    }
    if (open.size() > SizeLimits.NESTING) {
      throw own.fault("elements and their references nest past the limit of " + SizeLimits.NESTING);
    }
    for (String name : UNREAD_PROPERTIES) {
      if (!List.of("none", "normal").contains(own.get(name).text("none"))) {
        document.omit(name, element);
      }
    }
    Matrix3x2d transform = SvgTransforms.read(own.get("transform"));
    InheritedStyle style = outer.style.with(own);
    if (element.name().equals("use")) {
      Point shift = ShapeElements.point(own, "x", "y", style);
      transform.translate(shift.x(), shift.y());
    }
    int from = figures.size();
    DrawnElement content = content(element, own, outer.inner(style, font, transform), use);
    DrawnElement drawn =
        new ClipPaths(document, style)
            .apply(content, own.get("clip-path"), element)
            .faded(AttributeScanner.fraction(own.get("opacity"), 1))
            .transformed(transform);
    open.remove(element);
    String id = element.attribute("id");
    if (id != null && !outer.copy) {
      parts.add(
          id, new SvgContent.Part(drawn.node().transformed(outer.matrix), from, figures.size()));
    }
    return own.get("display").text("").equals("none") ? DrawnElement.NOTHING : drawn;
  }

  private DrawnElement content(Xml element, DataValue own, Site site, @Nullable DataValue use) {
    if (ShapeElements.ELEMENTS.contains(element.name())) {
      return shape(element, own, site);
    }
    return switch (element.name()) {
      case "g", "a" -> children(element.children(), site);
      case "svg", "symbol" ->
          open.size() == 1 ? children(element.children(), site) : viewport(element, own, site, use);
      case "switch" ->
          children(element.children().stream().filter(SvgReader::applies).limit(1).toList(), site);
      case "text" ->
          text.draw(
              element,
              site.style,
              site.font,
              outline -> figures.add(new SvgContent.Placed(outline, site.matrix)));
      case "image" -> images.draw(element, own, site.style);
      case "use" -> {
        Xml target = document.find(own.get("href").text(""), element);
        yield target == null || (isSilent(target) && !target.name().equals("symbol"))
            ? DrawnElement.NOTHING
            : draw(target, new Site(site.style, site.font, site.matrix, true), own);
      }
      default -> {
        document.omit("<" + element.name() + ">", element);
        yield DrawnElement.NOTHING;
      }
    };
  }

  private static boolean applies(Xml choice) {
    return !isSilent(choice)
        && !choice.name().equals("foreignObject")
        && choice.attribute("requiredExtensions") == null
        && choice.attribute("systemLanguage") == null;
  }

  private DrawnElement children(List<Xml> children, Site site) {
    document.spend(SvgDocument.STEP * children.size());
    List<DrawnElement> all = new ArrayList<>();
    for (Xml child : children) {
      all.add(isSilent(child) ? DrawnElement.NOTHING : draw(child, site, null));
    }
    return DrawnElement.group(all);
  }

  private DrawnElement viewport(Xml element, DataValue own, Site site, @Nullable DataValue use) {
    Rect around = site.style.viewport();
    Rect port = ShapeElements.box(own, site.style, around.width(), around.height());
    if (use != null) {
      Rect size = ShapeElements.box(use, site.style, port.width(), port.height());
      port = size.translated(port.minX() - size.minX(), port.minY() - size.minY());
    }
    Rect view = SvgTransforms.viewBox(element);
    Matrix3x2d fit =
        view == null
            ? new Matrix3x2d().translate(port.minX(), port.minY())
            : SvgTransforms.fit(element, view, port);
    Site inner = site.inner(site.style.within(view == null ? port : view), site.font, fit);
    DrawnElement drawn = children(element.children(), inner).transformed(fit);
    boolean spills = List.of("visible", "auto").contains(own.get("overflow").text("hidden"));
    return spills ? drawn : drawn.clipped(port);
  }

  private DrawnElement shape(Xml element, DataValue own, Site site) {
    InheritedStyle style = site.style;
    document.spend(style.length());
    Figure figure = ShapeElements.read(element.name(), own, style);
    if (figure == null) {
      return DrawnElement.NOTHING;
    }
    figures.add(new SvgContent.Placed(figure, site.matrix));
    Rect box = figure.boundingBox();
    Paint fill = paints.read(style.fill().paint(), style, box, element);
    Paint stroke = paints.read(style.stroke().paint(), style, box, element);
    List<Node> nodes = new ArrayList<>();
    if (fill != null && style.visible() && !(figure instanceof Segment)) {
      Figure inside = ShapeElements.inside(figure, style.fillRule());
      nodes.add(faded(fill, style.fill().opacity(), paint -> Node.fill(inside, paint)));
    }
    double margin = 0;
    if (stroke != null && style.visible() && style.pen().width() > 0) {
      Stroke pen = style.dashedPen();
      nodes.add(
          style.strokeFirst() ? 0 : nodes.size(),
          faded(stroke, style.stroke().opacity(), paint -> Node.stroke(figure, paint, pen)));
      double corner = pen.join() == Stroke.Join.MITER ? pen.miterLimit() : 1;
      margin = pen.width() / 2 * Math.max(corner, pen.cap() == Stroke.Cap.SQUARE ? 1.5 : 1);
    }
    Rect reach =
        Rect.of(box.minX() - margin, box.minY() - margin, box.maxX() + margin, box.maxY() + margin);
    return new DrawnElement(nodes.size() == 1 ? nodes.get(0) : Node.group(nodes), box, reach, 0);
  }

  private static Node faded(Paint paint, double opacity, Function<Paint, Node> painter) {
    if (paint instanceof Color color) {
      return painter.apply(color.withAlpha(color.alpha() * opacity));
    }
    return opacity == 1 ? painter.apply(paint) : painter.apply(paint).faded(opacity);
  }
}
