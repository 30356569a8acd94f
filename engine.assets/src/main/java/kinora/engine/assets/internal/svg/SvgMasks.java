package kinora.engine.assets.internal.svg;

import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;
import org.joml.Matrix3x2d;

/** Applies {@code mask} to an element. */
record SvgMasks(SvgDocument document, ReferencedContent content) {

  DrawnElement apply(DrawnElement drawn, DataValue reference, ElementSite site, Xml element) {
    Xml mask = content.find("mask", reference, element);
    if (mask == null || drawn.reach() == null) {
      return drawn;
    }
    DrawnElement masked = content.inside(mask, () -> through(drawn, mask, site));
    return masked == null ? drawn : masked;
  }

  private DrawnElement through(DrawnElement drawn, Xml mask, ElementSite site) {
    document.spend(DrawnElement.EFFECT);
    Rect viewport = site.style().viewport();
    ReferencedContent.Definition definition = content.define(mask, viewport);
    DataValue own = definition.own();
    Rect box = drawn.box();
    boolean inBox = SvgRegions.inBox(own.get("maskUnits"), true);
    Rect region = SvgRegions.read(own, inBox, box, viewport, SvgRegions.AROUND);
    var step = new Matrix3x2d();
    if (SvgRegions.inBox(own.get("maskContentUnits"), false)) {
      step = box == null ? step.scale(0) : SvgTransforms.onto(box);
    }
    DrawnElement cover = content.children(mask, viewport, site, step).transformed(step);
    if (own.get("mask-type").oneOf("luminance", "alpha").equals("luminance")
        && cover.hue() != 0xFFFFFF) {
      if (ColorCurves.isLinear(definition.style().get("color-interpolation"), false)) {
        cover = cover.withEffect(ColorCurves.TO_LINEAR);
      }
      cover = cover.withEffect(ColorCurves.BRIGHTNESS_TO_ALPHA);
    }
    return apply(drawn, own.get("mask"), site, mask).masked(cover.cropped(region));
  }
}
