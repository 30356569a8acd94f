package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.FilePosition;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.source.SizeLimits;
import org.jspecify.annotations.Nullable;

/** Reads gradients. */
final class SvgGradients {
  /** SVG mixes straight colours and the engine premultiplied ones; so many steps hide the gap. */
  private static final int STEPS = 16;

  /** A gradient with its hue, as {@link DrawnElement} has one. */
  record Ramp(Gradient gradient, int hue) {}

  /** A gradient in its own space, or in the unit square of a shape's box. */
  private record Server(Ramp ramp, boolean inBox) {}

  private final SvgDocument document;
  private final IdentityHashMap<Xml, Optional<Server>> servers = new IdentityHashMap<>();

  SvgGradients(SvgDocument document) {
    this.document = document;
  }

  /** Returns the gradient for a shape with a box, or null if it paints nothing. */
  @Nullable Ramp read(Xml element, InheritedStyle style, Rect box) {
    Server server = servers.computeIfAbsent(element, key -> server(key, style)).orElse(null);
    if (server == null || (server.inBox && box.width() * box.height() == 0)) {
      return null;
    }
    Ramp ramp = server.ramp;
    return server.inBox
        ? new Ramp(ramp.gradient.transformed(SvgTransforms.onto(box)), ramp.hue)
        : ramp;
  }

  static boolean isGradient(Xml element) {
    return element.name().equals("linearGradient") || element.name().equals("radialGradient");
  }

  private Optional<Server> server(Xml element, InheritedStyle style) {
    // A gradient takes what it lacks from the one that it links to.
    Map<String, DataValue> fields = new HashMap<>();
    List<Xml> stops = List.of();
    int depth = 0;
    for (Xml link = element; link != null && isGradient(link); link = linked(link)) {
      if (++depth > SizeLimits.NESTING) {
        throw SvgDocument.attribute(element, "href")
            .fault("the links form a cycle, or nest past the limit of " + SizeLimits.NESTING);
      }
      document.properties(link).fields().forEach(fields::putIfAbsent);
      if (stops.isEmpty()) {
        document.spend(SvgDocument.STEP * link.children().size());
        stops = link.children().stream().filter(child -> child.name().equals("stop")).toList();
      }
    }
    if (stops.isEmpty()) {
      return Optional.empty();
    }
    DataValue all = DataValue.table(FilePosition.root(element.line()), fields);
    String units = all.get("gradientUnits").oneOf("objectBoundingBox", "userSpaceOnUse");
    boolean inBox = units.equals("objectBoundingBox");
    String spread = all.get("spreadMethod").oneOf("pad", "repeat", "reflect");
    DoubleStream.Builder offsets = DoubleStream.builder();
    Color[] colors = ramp(stops, style.with(all).color(), offsets);
    Gradient gradient =
        placed(element, all, inBox ? style.within(Rect.of(0, 0, 1, 1)) : style, colors)
            .withOffsets(offsets.build().toArray())
            .withSpread(Gradient.Spread.valueOf(spread.toUpperCase(Locale.ROOT)))
            .transformed(SvgTransforms.read(all.get("gradientTransform")));
    int hue =
        Arrays.stream(colors)
            .mapToInt(color -> color.argb() & 0xFFFFFF)
            .reduce(DrawnElement.BLANK, DrawnElement::sharedHue);
    return Optional.of(new Server(new Ramp(gradient, hue), inBox));
  }

  private @Nullable Xml linked(Xml gradient) {
    String href = gradient.attribute("href");
    return href == null ? null : document.find(href, gradient);
  }

  private Gradient placed(Xml element, DataValue all, InheritedStyle space, Color[] colors) {
    double width = space.viewport().width();
    double height = space.viewport().height();
    if (element.name().equals("linearGradient")) {
      return Gradient.linear(
          ShapeElements.point(all, "x1", "y1", space),
          ShapeElements.point(all, "x2", "y2", space, Point.at(width, 0)),
          colors);
    }
    if (AttributeScanner.size(all.get("fr"), 1, 0) > 0) {
      document.omit("a gradient's focal radius", element);
    }
    Point center = ShapeElements.point(all, "cx", "cy", space, Point.at(width / 2, height / 2));
    double radius = AttributeScanner.size(all.get("r"), space.diagonal(), space.diagonal() / 2);
    return Gradient.radial(
        Circle.of(center, radius), ShapeElements.point(all, "fx", "fy", space, center), colors);
  }

  private Color[] ramp(List<Xml> stops, Color current, DoubleStream.Builder offsets) {
    List<Color> colors = new ArrayList<>();
    double last = 0;
    for (Xml stop : stops) {
      DataValue own = document.properties(stop);
      DataValue written = own.get("stop-color");
      Color color = written.isPresent() ? CssColors.read(written, current) : Color.BLACK;
      color =
          color.withAlpha(color.alpha() * AttributeScanner.fraction(own.get("stop-opacity"), 1));
      double offset = Math.max(last, AttributeScanner.fraction(own.get("offset"), 0));
      Color before = colors.isEmpty() ? color : colors.get(colors.size() - 1);
      for (int i = 1; i < STEPS && before.alpha() != color.alpha(); i++) {
        colors.add(before.mix(color, (double) i / STEPS));
        offsets.add(Math.min(offset, last + (offset - last) * i / STEPS));
      }
      colors.add(color);
      offsets.add(offset);
      last = offset;
    }
    return colors.toArray(Color[]::new);
  }
}
