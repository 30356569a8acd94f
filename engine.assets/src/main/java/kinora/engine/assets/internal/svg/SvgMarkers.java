package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.figure.Figures;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Puts markers on the vertices of a shape. */
record SvgMarkers(SvgDocument document, ReferencedContent content) {

  DrawnElement draw(Xml element, DataValue own, Figure figure, ElementSite site) {
    Xml start = content.find("marker", site.style().get("marker-start"), element);
    Xml mid = content.find("marker", site.style().get("marker-mid"), element);
    Xml end = content.find("marker", site.style().get("marker-end"), element);
    if ((start == null && mid == null && end == null) || !site.style().visible()) {
      return DrawnElement.NOTHING;
    }
    List<PathVertices.Vertex> vertices = PathVertices.of(figure, element.name(), own);
    int count = vertices.size();
    if (count == 0) {
      return DrawnElement.NOTHING;
    }
    ElementSite host = site.lending(figure.boundingBox());
    return DrawnElement.group(
        List.of(
            place(start, vertices.subList(0, 1), true, host),
            place(mid, vertices.subList(1, Math.max(1, count - 1)), false, host),
            place(end, vertices.subList(count - 1, count), false, host)));
  }

  private DrawnElement place(
      @Nullable Xml marker, List<PathVertices.Vertex> vertices, boolean first, ElementSite host) {
    DrawnElement drawn =
        marker == null || vertices.isEmpty()
            ? null
            : content.inside(marker, () -> copies(marker, vertices, first, host));
    return drawn == null ? DrawnElement.NOTHING : drawn;
  }

  private DrawnElement copies(
      Xml marker, List<PathVertices.Vertex> vertices, boolean first, ElementSite host) {
    Rect around = host.style().viewport();
    DataValue own = content.define(marker, around).own();
    double width = AttributeScanner.length(own.get("markerWidth"), around.width(), 3);
    double height = AttributeScanner.length(own.get("markerHeight"), around.height(), 3);
    String units = own.get("markerUnits").oneOf("strokeWidth", "userSpaceOnUse");
    double scale = units.equals("strokeWidth") ? host.style().pen().width() : 1;
    if (width <= 0 || height <= 0 || scale == 0) {
      return DrawnElement.NOTHING;
    }
    Rect port = Rect.of(0, 0, width, height);
    Rect view = SvgTransforms.viewBox(marker);
    Matrix3x2d fit = view == null ? new Matrix3x2d() : SvgTransforms.fit(marker, view, port);
    Rect viewport = view == null ? around : view;
    Point tip = Figures.point(reference(own, viewport), fit);
    boolean spills = List.of("visible", "auto").contains(own.get("overflow").text("hidden"));
    String orient = own.get("orient").text("0");
    boolean follows = orient.equals("auto") || orient.equals("auto-start-reverse");
    double reversal = first && orient.equals("auto-start-reverse") ? Math.PI : 0;
    double turn = follows ? reversal : angle(own.get("orient"));
    // A gradient that a marker borrows lies differently on each copy.
    boolean alike =
        Stream.of(host.style().fill(), host.style().stroke())
            .map(ink -> ink.paint().text())
            .noneMatch(paint -> paint.startsWith("url(") || paint.startsWith("context-"));
    List<DrawnElement> copies = new ArrayList<>();
    DrawnElement picture = null;
    for (PathVertices.Vertex vertex : vertices) {
      Matrix3x2d place =
          Figures.turned(vertex.place.x(), vertex.place.y(), turn + (follows ? vertex.angle() : 0))
              .scale(scale)
              .translate(-tip.x(), -tip.y());
      if (picture == null || !alike) {
        long before = document.work();
        Matrix3x2d step = place.mul(fit, new Matrix3x2d());
        picture = content.children(marker, viewport, host, step).transformed(fit);
        picture = spills ? picture : picture.cropped(port);
        long each = Math.max(document.work() - before, SvgDocument.ELEMENT);
        document.spend(alike ? each * (vertices.size() - 1) : SvgDocument.ELEMENT);
      }
      copies.add(picture.transformed(place));
    }
    return DrawnElement.group(copies);
  }

  private static Point reference(DataValue own, Rect view) {
    return Point.at(
        side(own.get("refX"), "left", "right", view.minX(), view.width()),
        side(own.get("refY"), "top", "bottom", view.minY(), view.height()));
  }

  private static double side(DataValue value, String low, String high, double from, double length) {
    int named = List.of(low, "center", high).indexOf(value.text(""));
    return named >= 0 ? from + named * length / 2 : AttributeScanner.length(value, length, 0);
  }

  private static double angle(DataValue value) {
    if (!value.isPresent()) {
      return 0;
    }
    var scan = new AttributeScanner(value);
    double number = scan.number();
    return switch (scan.word()) {
      case "", "deg" -> Math.toRadians(number);
      case "rad" -> number;
      case "grad" -> number * Math.PI / 200;
      case "turn" -> number * 2 * Math.PI;
      default -> throw value.expected("auto, auto-start-reverse, or an angle such as 45");
    };
  }
}
