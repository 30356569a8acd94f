package kinora.engine.assets.internal.svg;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.figure.Figures;
import org.jspecify.annotations.Nullable;

/** Runs the primitives of one {@code filter} on one element. */
final class FilterSteps {
  private static final List<String> BACKDROPS =
      List.of("BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint");

  /** A picture, and the region that a step which takes it has unless it says. */
  private record Result(FilterPicture picture, Rect region) {}

  private final SvgDocument document;
  private final ReferencedContent content;
  private final Rect viewport;

  /** The element's box, if the steps' lengths are parts of it. */
  private final @Nullable Rect unit;

  private final Result source;
  private final Map<String, Result> named = new HashMap<>();
  private Result last;

  FilterSteps(
      SvgDocument document,
      ReferencedContent content,
      FilterPicture element,
      Rect region,
      Rect viewport,
      @Nullable Rect unit) {
    this.document = document;
    this.content = content;
    this.viewport = viewport;
    this.unit = unit;
    source = new Result(element.cropped(region), region);
    last = source;
  }

  /** Returns what the last step gives, or null if one cannot be drawn, having noted that. */
  @Nullable FilterPicture run(List<Xml> steps) {
    for (Xml step : steps) {
      DataValue own = document.properties(step);
      List<Result> inputs = inputs(step, own);
      Rect usual = inputs.stream().map(Result::region).reduce(Figures::union).orElse(source.region);
      Rect region = usual;
      if (Stream.of("x", "y", "width", "height").anyMatch(name -> own.get(name).isPresent())) {
        region = SvgRegions.read(own, unit != null, unit == null ? viewport : unit, usual);
        region = region == null ? null : SvgRegions.shared(region, source.region);
      }
      FilterPicture picture =
          region == null
              ? FilterPicture.EMPTY
              : apply(step, own, inputs.stream().map(Result::picture).toList(), region);
      if (picture == null) {
        document.omit("a filter with " + describe(step, own), step);
        return null;
      }
      last = new Result(picture.cropped(region), region == null ? usual : region);
      if (last.picture.drawn().layers() - source.picture.drawn().layers()
          > SvgFilters.MOST_LAYERS) {
        document.omit(
            "a filter whose steps nest past the limit of " + SvgFilters.MOST_LAYERS, step);
        return null;
      }
      named.put(own.get("result").text(""), last);
    }
    return steps.isEmpty() ? FilterPicture.EMPTY : last.picture;
  }

  private static String describe(Xml step, DataValue own) {
    String tag = "<" + step.name() + ">";
    return switch (step.name()) {
      case "feBlend" -> "the blend mode " + own.get("mode").text("");
      case "feComposite" -> "arithmetic on colours in " + tag;
      case "feColorMatrix", "feComponentTransfer" -> "a reshaping of opacity in " + tag;
      default -> tag;
    };
  }

  private List<Result> inputs(Xml step, DataValue own) {
    return switch (step.name()) {
      case "feFlood" -> List.of();
      case "feBlend", "feComposite" ->
          List.of(input(own.get("in"), step), input(own.get("in2"), step));
      case "feMerge" ->
          step.children().stream()
              .map(child -> input(document.properties(child).get("in"), child))
              .toList();
      default -> List.of(input(own.get("in"), step));
    };
  }

  private Result input(DataValue in, Xml step) {
    String name = in.text("");
    if (name.equals("SourceGraphic")) {
      return source;
    } else if (name.equals("SourceAlpha")) {
      return new Result(source.picture.tinted(Color.BLACK), source.region);
    } else if (BACKDROPS.contains(name)) {
      document.omit("the filter input " + name, step);
      return new Result(FilterPicture.EMPTY, source.region);
    }
    return name.isEmpty() ? last : named.getOrDefault(name, last);
  }

  private @Nullable FilterPicture apply(
      Xml step, DataValue own, List<FilterPicture> in, Rect region) {
    InheritedStyle style = content.define(step, viewport).style();
    boolean linear = ColorCurves.isLinear(style.get("color-interpolation-filters"), true);
    return switch (step.name()) {
      case "feGaussianBlur" -> {
        if (!own.get("edgeMode").text("none").equals("none")) {
          document.omit("a blur's edgeMode", step);
        }
        Point deviation = pair(own.get("stdDeviation"), 0);
        yield in.get(0).blurred(deviation.x(), deviation.y(), linear);
      }
      case "feDropShadow" ->
          in.get(0)
              .shadowed(shift(own, 2), pair(own.get("stdDeviation"), 2), floodColor(own, style));
      case "feOffset" -> in.get(0).moved(shift(own, 0).x(), shift(own, 0).y());
      case "feFlood" -> FilterPicture.flood(region, floodColor(own, style));
      case "feMerge" -> FilterPicture.stack(in);
      case "feBlend" -> {
        Blend blend = SvgFilters.blend(own.get("mode").text("normal"));
        if (in.get(0).isEmpty() || in.get(1).isEmpty()) {
          // Figma blends a shadow with a backdrop that is empty, which no mode changes.
          yield FilterPicture.stack(in);
        } else if (blend == null) {
          yield null;
        } else if (!linear || blend == Blend.NORMAL) {
          yield blend(in.get(0), in.get(1), blend);
        }
        FilterPicture top = in.get(0).recolored(ColorCurves.TO_LINEAR);
        FilterPicture below = in.get(1).recolored(ColorCurves.TO_LINEAR);
        yield blend(top, below, blend).recolored(ColorCurves.TO_SRGB);
      }
      case "feComposite" -> composite(own, in.get(0), in.get(1), region);
      case "feColorMatrix" -> new FilterColors(document, in.get(0), linear, region).matrix(own);
      case "feComponentTransfer" ->
          new FilterColors(document, in.get(0), linear, region).transfer(step);
      case "feMorphology" -> spread(step, own, in.get(0));
      default -> null;
    };
  }

  private FilterPicture spread(Xml step, DataValue own, FilterPicture input) {
    Point radii = pair(own.get("radius"), 0);
    if (Math.min(radii.x(), radii.y()) < 0 || radii.x() + radii.y() == 0 || input.isEmpty()) {
      return input;
    }
    double radius = (radii.x() + radii.y()) / 2;
    boolean grows = own.get("operator").oneOf("erode", "dilate").equals("dilate");
    boolean even = Math.abs(radii.x() - radii.y()) <= radius / 4;
    FilterPicture spread = even ? input.spread(grows ? radius : -radius, document) : null;
    if (spread == null) {
      // It is a shadow's spread, and the shadow is nearer without that than gone.
      document.omit("<feMorphology> other than an even spread of plain shapes' outline", step);
    }
    return spread == null ? input : spread;
  }

  private static FilterPicture blend(FilterPicture top, FilterPicture below, Blend blend) {
    boolean plain = blend == Blend.NORMAL || below.isEmpty();
    return FilterPicture.stack(List.of(below, plain ? top : top.blended(blend)));
  }

  private static @Nullable FilterPicture composite(
      DataValue own, FilterPicture a, FilterPicture b, Rect region) {
    return switch (own.get("operator")
        .oneOf("over", "in", "out", "atop", "xor", "lighter", "arithmetic")) {
      case "over" -> blend(a, b, Blend.NORMAL);
      case "in" -> a.within(b);
      case "out" -> a.outside(b);
      case "atop" -> blend(a.within(b), b.outside(a), Blend.ADD);
      case "xor" -> blend(a.outside(b), b.outside(a), Blend.ADD);
      case "lighter" -> blend(a, b, Blend.ADD);
      default -> arithmetic(own, a, b, region);
    };
  }

  private static @Nullable FilterPicture arithmetic(
      DataValue own, FilterPicture a, FilterPicture b, Rect region) {
    double[] k = new double[4];
    Arrays.setAll(k, i -> AttributeScanner.length(own.get("k" + (i + 1)), 1, 0));
    if (k[0] != 0 || k[3] != 0) {
      return null;
    } else if (Math.min(k[1], k[2]) >= 0 && Math.max(k[1], k[2]) <= 1) {
      return blend(a.faded(k[1]), b.faded(k[2]), Blend.ADD);
    } else if (a.hue() != b.hue() || a.hue() == DrawnElement.MIXED) {
      return null;
    }
    return a.alphaSum(k[1], b, k[2], region).tinted(Color.rgb(a.hue()));
  }

  private static Color floodColor(DataValue own, InheritedStyle style) {
    DataValue written = own.get("flood-color");
    Color color = written.isPresent() ? CssColors.read(written, style.color()) : Color.BLACK;
    return color.withAlpha(color.alpha() * AttributeScanner.fraction(own.get("flood-opacity"), 1));
  }

  private Point shift(DataValue own, double fallback) {
    return scaled(
        AttributeScanner.length(own.get("dx"), 1, fallback),
        AttributeScanner.length(own.get("dy"), 1, fallback));
  }

  /** Reads one length for both axes, or one for each. */
  private Point pair(DataValue written, double fallback) {
    double[] given = written.isPresent() ? AttributeScanner.list(written, 1) : new double[0];
    return given.length == 0 || given.length > 2
        ? scaled(fallback, fallback)
        : scaled(given[0], given[given.length - 1]);
  }

  private Point scaled(double x, double y) {
    return unit == null ? Point.at(x, y) : Point.at(x * unit.width(), y * unit.height());
  }
}
