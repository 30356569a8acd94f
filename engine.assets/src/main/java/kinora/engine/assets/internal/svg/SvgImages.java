package kinora.engine.assets.internal.svg;

import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;

/** Notes {@code image} as left out. */
record SvgImages(SvgDocument document) {
  DrawnElement draw(Xml element, DataValue own, InheritedStyle style) {
    document.omit("<image>", element);
    return DrawnElement.NOTHING;
  }
}
