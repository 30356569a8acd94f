package kinora.engine.assets.internal.svg;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.FillRule;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.FilePosition;

/**
 * What an element inherits. Paints stay as written until a shape gives them a box and a colour.
 *
 * @param viewport what percentages refer to
 * @param written the other inherited properties, as the nearest element that sets each wrote it
 */
record InheritedStyle(
    Ink fill,
    Ink stroke,
    Stroke pen,
    Dashes dashes,
    Color color,
    FillRule fillRule,
    boolean visible,
    Rect viewport,
    Map<String, DataValue> written) {

  private static final Set<String> AS_WRITTEN =
      Set.of(
          """
          marker-start marker-mid marker-end paint-order color-interpolation
          color-interpolation-filters clip-rule shape-rendering image-rendering font-family
          font-style font-variant font-kerning text-anchor text-transform direction writing-mode
          dominant-baseline white-space xml:space font-weight letter-spacing word-spacing
          text-decoration font-stretch font-variation-settings font-feature-settings
          font-variant-caps font-variant-ligatures font-variant-numeric font-variant-position
          font-size-adjust text-shadow"""
              .split("\\s"));
  private static final DataValue ABSENT = DataValue.of(FilePosition.root(0), null);

  record Ink(DataValue paint, double opacity) {
    private Ink with(DataValue own, String name) {
      return new Ink(
          own.get(name).or(paint), AttributeScanner.fraction(own.get(name + "-opacity"), opacity));
    }
  }

  record Dashes(DataValue lengths, DataValue offset) {}

  static InheritedStyle initial(Rect viewport) {
    DataValue none = DataValue.untyped(FilePosition.root(0), "none");
    return new InheritedStyle(
        new Ink(DataValue.untyped(FilePosition.root(0), "black"), 1),
        new Ink(none, 1),
        Stroke.of(1).withCap(Stroke.Cap.BUTT).withJoin(Stroke.Join.MITER),
        new Dashes(none, ABSENT),
        Color.BLACK,
        FillRule.NON_ZERO,
        true,
        viewport,
        Map.of());
  }

  /** Returns a property that is inherited as written, which is absent if no element has set it. */
  DataValue get(String name) {
    if (!AS_WRITTEN.contains(name)) {
      throw new IllegalArgumentException(name + " is not inherited as written");
    }
    return written.getOrDefault(name, ABSENT);
  }

  /** Returns this style under an element's own properties. */
  InheritedStyle with(DataValue own) {
    DataValue visibility = own.get("visibility");
    return new InheritedStyle(
        fill.with(own, "fill"),
        stroke.with(own, "stroke"),
        pen(own),
        new Dashes(
            own.get("stroke-dasharray").or(dashes.lengths),
            own.get("stroke-dashoffset").or(dashes.offset)),
        own.get("color").isPresent() ? CssColors.read(own.get("color"), color) : color,
        rule(own.get("fill-rule"), fillRule),
        visibility.isPresent()
            ? visibility.oneOf("visible", "hidden", "collapse").equals("visible")
            : visible,
        viewport,
        written(own));
  }

  private Map<String, DataValue> written(DataValue own) {
    Map<String, DataValue> all = null;
    for (Map.Entry<String, DataValue> field : own.fields().entrySet()) {
      String name = field.getKey();
      if (AS_WRITTEN.contains(name)) {
        DataValue value = field.getValue();
        all = all == null ? new HashMap<>(written) : all;
        all.put(name, name.equals("font-weight") ? FontStyle.absolute(value, get(name)) : value);
      }
    }
    return all == null ? written : all;
  }

  InheritedStyle within(Rect other) {
    return new InheritedStyle(fill, stroke, pen, dashes, color, fillRule, visible, other, written);
  }

  /** Returns this style for letters, whose contours may overlap and are never filled even-odd. */
  InheritedStyle forLetters() {
    return new InheritedStyle(
        fill, stroke, pen, dashes, color, FillRule.NON_ZERO, visible, viewport, written);
  }

  static FillRule rule(DataValue value, FillRule inherited) {
    if (!value.isPresent()) {
      return inherited;
    }
    return value.oneOf("nonzero", "evenodd").equals("nonzero")
        ? FillRule.NON_ZERO
        : FillRule.EVEN_ODD;
  }

  /** Returns what a percentage of a length with no direction refers to. */
  double diagonal() {
    return StrictMath.hypot(viewport.width(), viewport.height()) / Math.sqrt(2);
  }

  /** Returns how many characters a shape reads to paint itself in this style. */
  long length() {
    return Stream.of(fill.paint, stroke.paint, dashes.lengths, dashes.offset)
        .mapToLong(value -> value.text("").length())
        .sum();
  }

  Stroke dashedPen() {
    if (dashes.lengths.text().equals("none")) {
      return pen;
    }
    double[] lengths = AttributeScanner.list(dashes.lengths, diagonal());
    if (Arrays.stream(lengths).anyMatch(length -> length < 0)) {
      throw dashes.lengths.expected("lengths of 0 or more");
    }
    return pen.withDash(AttributeScanner.length(dashes.offset, diagonal(), 0), lengths);
  }

  private Stroke pen(DataValue own) {
    double width = AttributeScanner.size(own.get("stroke-width"), diagonal(), pen.width());
    double miterLimit = AttributeScanner.size(own.get("stroke-miterlimit"), 1, pen.miterLimit());
    Stroke next = pen.withWidth(width).withMiterLimit(Math.max(1, miterLimit));
    DataValue cap = own.get("stroke-linecap");
    if (cap.isPresent()) {
      String name = cap.oneOf("butt", "round", "square");
      next = next.withCap(Stroke.Cap.valueOf(name.toUpperCase(Locale.ROOT)));
    }
    DataValue join = own.get("stroke-linejoin");
    if (join.isPresent()) {
      String name = join.oneOf("miter", "round", "bevel", "miter-clip", "arcs");
      Stroke.Join other = name.equals("bevel") ? Stroke.Join.BEVEL : Stroke.Join.MITER;
      next = next.withJoin(name.equals("round") ? Stroke.Join.ROUND : other);
    }
    return next;
  }
}
