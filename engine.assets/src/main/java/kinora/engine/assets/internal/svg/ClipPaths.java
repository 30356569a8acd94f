package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.FillRule;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.figure.Figures;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Applies {@code clip-path} to an element of some style. */
record ClipPaths(
    SvgDocument document, InheritedStyle style, ReferencedContent content, SvgText text) {

  DrawnElement apply(DrawnElement drawn, DataValue reference, Xml element) {
    Rect box = drawn.box();
    if (box == null || reference.text("none").equals("none")) {
      return drawn;
    }
    Xml clip =
        reference.text().startsWith("url(") ? document.find(reference.text(), element) : null;
    if (clip == null || !clip.name().equals("clipPath")) {
      document.omit("a clip-path that is no <clipPath>", element);
      return drawn;
    }
    DataValue own = document.properties(clip);
    Matrix3x2d matrix = SvgTransforms.read(own.get("transform"));
    String units = own.get("clipPathUnits").oneOf("userSpaceOnUse", "objectBoundingBox");
    if (units.equals("objectBoundingBox")) {
      matrix.mul(SvgTransforms.onto(box));
    }
    List<Figure> parts = new ArrayList<>();
    FillRule rule = InheritedStyle.rule(own.get("clip-rule"), FillRule.NON_ZERO);
    noteInnerClip(own, clip);
    for (Xml child : clip.children()) {
      add(child, matrix, rule, parts, true);
    }
    return drawn.clipped(parts.size() == 1 ? parts.get(0) : joined(parts, clip));
  }

  private void add(Xml child, Matrix3x2d outer, FillRule rule, List<Figure> parts, boolean direct) {
    DataValue own = document.properties(child);
    if (own.get("display").text("").equals("none")) {
      return;
    }
    noteInnerClip(own, child);
    Matrix3x2d matrix = outer.mul(SvgTransforms.read(own.get("transform")), new Matrix3x2d());
    FillRule inner = InheritedStyle.rule(own.get("clip-rule"), rule);
    if (ShapeElements.ELEMENTS.contains(child.name())) {
      Figure figure = ShapeElements.read(child.name(), own, style);
      if (figure != null) {
        parts.add(Figures.mapped(ShapeElements.inside(figure, inner), matrix));
      }
    } else if (child.name().equals("text")) {
      Figure letters = letters(child);
      if (letters != null) {
        parts.add(Figures.mapped(letters, matrix));
      }
    } else if (child.name().equals("use") && direct) {
      Xml target = document.find(own.get("href").text(""), child);
      Point shift = ShapeElements.point(own, "x", "y", style);
      if (target != null) {
        add(target, matrix.translate(shift.x(), shift.y()), inner, parts, false);
      }
    } else if (!SvgReader.isSilent(child)) {
      document.omit("<" + child.name() + "> in a clip", child);
    }
  }

  private @Nullable Figure letters(Xml element) {
    try {
      ReferencedContent.Definition written = content.define(element, style.viewport());
      return text.outline(element, written.style(), written.font());
    } catch (BadValue e) {
      document.omit("a text", element, e);
      return null;
    }
  }

  private void noteInnerClip(DataValue own, Xml element) {
    if (!own.get("clip-path").text("none").equals("none")) {
      document.omit("a clip of a clip", element);
    }
  }

  /** One path of all the parts is their union, unless their windings cancel where they overlap. */
  private Path joined(List<Figure> parts, Xml clip) {
    Path.Builder all = Path.builder();
    for (Figure part : parts) {
      Figures.trace(part, new Matrix3x2d(), all);
      if (part instanceof Path) {
        document.omit("the union of several paths in a clip, which are filled as one path", clip);
      }
    }
    return all.build();
  }
}
