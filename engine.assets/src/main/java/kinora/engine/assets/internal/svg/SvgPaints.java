package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.figure.Figures;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Fills and strokes figures with colours, gradients and patterns. */
final class SvgPaints {
  /**
   * A paint as it is written on the element that it belongs to, which for {@code context-fill} is
   * not the one being painted.
   */
  private record Written(DataValue value, InheritedStyle style, ElementSite site, Rect box) {}

  /** What is to be painted: the inside of a figure, or with a pen its outline. */
  private record Area(Figure figure, @Nullable Stroke pen, Rect reach) {
    Node painted(Paint paint) {
      return pen == null ? Node.fill(figure, paint) : Node.stroke(figure, paint, pen);
    }

    DrawnElement drawn(Paint paint, int hue) {
      return new DrawnElement(painted(paint), null, reach, 0, hue);
    }
  }

  private final SvgDocument document;
  private final SvgGradients gradients;
  private final SvgPatterns patterns;
  private final Supplier<ElementSite> here;

  /** Takes what gives the site of the element being drawn. */
  SvgPaints(SvgDocument document, ReferencedContent content, Supplier<ElementSite> here) {
    this.document = document;
    this.here = here;
    gradients = new SvgGradients(document);
    patterns = new SvgPatterns(document, content);
  }

  /** Returns a figure's fill and stroke. Gradients and patterns are laid over the box. */
  DrawnElement paint(Figure figure, InheritedStyle style, Rect box, Xml element) {
    return paint(figure, style, box, element, DrawnElement.NOTHING);
  }

  /** Returns a figure's fill, stroke and markers, in the order that the style gives. */
  DrawnElement paint(
      Figure figure, InheritedStyle style, Rect box, Xml element, DrawnElement markers) {
    Rect own = figure.boundingBox();
    Rect reach = own;
    ElementSite site = here.get();
    DrawnElement fill = DrawnElement.NOTHING;
    DrawnElement stroke = DrawnElement.NOTHING;
    if (style.visible() && !(figure instanceof Segment)) {
      var inside = new Area(ShapeElements.inside(figure, style.fillRule()), null, own);
      var written = new Written(style.fill().paint(), style, site, box);
      fill = paint(inside, written, style.fill().opacity(), element);
    }
    if (style.visible() && style.pen().width() > 0 && !isNone(style.stroke().paint().text())) {
      Stroke pen = style.dashedPen();
      double corner = pen.join() == Stroke.Join.MITER ? pen.miterLimit() : 1;
      double margin = pen.width() / 2 * Math.max(corner, pen.cap() == Stroke.Cap.SQUARE ? 1.5 : 1);
      var outline = new Area(figure, pen, SvgRegions.grown(own, margin, margin));
      var written = new Written(style.stroke().paint(), style, site, box);
      stroke = paint(outline, written, style.stroke().opacity(), element);
      reach = stroke.reach() == null ? own : outline.reach;
    }
    List<DrawnElement> parts = new ArrayList<>();
    for (String name : order(style.get("paint-order"))) {
      DrawnElement part = name.equals("fill") ? fill : name.equals("stroke") ? stroke : markers;
      if (part.reach() != null) {
        parts.add(part);
        reach = Figures.union(reach, part.reach());
      }
    }
    return DrawnElement.group(parts).withBox(own).withReach(reach);
  }

  /** What is not named comes after what is, in its usual order. */
  private static List<String> order(DataValue written) {
    List<String> usual = List.of("fill", "stroke", "markers");
    if (!written.isPresent()) {
      return usual;
    }
    Stream<String> named = Stream.of(written.text().split("\\s+", 4)).filter(usual::contains);
    return Stream.concat(named, usual.stream()).distinct().toList();
  }

  private static boolean isNone(String paint) {
    return paint.isEmpty() || paint.equalsIgnoreCase("none");
  }

  private DrawnElement paint(Area area, Written written, double opacity, Xml element) {
    String text = written.value.text();
    if (text.startsWith("url(")) {
      Xml found = document.find(text, element);
      if (found != null && (SvgGradients.isGradient(found) || found.name().equals("pattern"))) {
        DrawnElement served = served(area, found, written);
        if (served != null) {
          return served.faded(opacity);
        }
      } else if (found != null) {
        document.omit("<" + found.name() + "> as a paint", found);
      }
      text = text.substring(text.indexOf(')') + 1).strip();
    }
    if (text.equals("context-fill") || text.equals("context-stroke")) {
      ElementSite.PaintContext context = written.site.context();
      if (context == null) {
        return DrawnElement.NOTHING;
      }
      InheritedStyle style = context.site().style();
      DataValue lent = (text.equals("context-fill") ? style.fill() : style.stroke()).paint();
      document.spend(lent.text().length());
      Rect box = context.box() == null ? written.box : context.box();
      return paint(area, new Written(lent, style, context.site(), box), opacity, element);
    }
    if (isNone(text)) {
      return DrawnElement.NOTHING;
    }
    Color color =
        CssColors.read(DataValue.untyped(written.value.place(), text), written.style.color());
    return area.drawn(color.withAlpha(color.alpha() * opacity), color.argb() & 0xFFFFFF);
  }

  /** Paints with a gradient or a pattern. Returns null if that is left out. */
  private @Nullable DrawnElement served(Area area, Xml server, Written written) {
    var toShape = new Matrix3x2d();
    Matrix3x2d matrix = here.get().matrix();
    if (!matrix.equals(written.site.matrix())) {
      matrix.invert(toShape).mul(written.site.matrix());
    }
    if (!toShape.isFinite()) {
      return DrawnElement.NOTHING;
    }
    if (SvgGradients.isGradient(server)) {
      SvgGradients.Ramp ramp = gradients.read(server, written.style, written.box);
      return ramp == null
          ? DrawnElement.NOTHING
          : area.drawn(ramp.gradient().transformed(toShape), ramp.hue());
    }
    DrawnElement tiles = patterns.cover(server, written.site, written.box, toShape, area.reach);
    if (tiles == null) {
      return null;
    }
    Node solid = area.painted(Color.BLACK);
    if (area.pen == null) {
      return tiles.clipped(area.figure).hitAs(solid);
    }
    document.spend(DrawnElement.EFFECT);
    // The clip only bounds the tiles, and must not touch the stroke's smoothed edge.
    double spare = area.pen.width();
    return tiles
        .cropped(SvgRegions.grown(area.reach, spare, spare))
        .masked(area.drawn(Color.BLACK, 0))
        .hitAs(solid);
  }
}
