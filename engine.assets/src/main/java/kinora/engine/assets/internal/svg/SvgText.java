package kinora.engine.assets.internal.svg;

import java.util.function.Consumer;
import kinora.engine.api.shape.Figure;
import kinora.engine.assets.internal.data.Xml;
import org.jspecify.annotations.Nullable;

/** Notes {@code text} as left out. */
record SvgText(SvgDocument document, SvgPaints paints) {
  DrawnElement draw(Xml element, InheritedStyle style, FontSize font, Consumer<Figure> outline) {
    document.omit("<text>", element);
    return DrawnElement.NOTHING;
  }

  @Nullable Figure outline(Xml element, InheritedStyle style, FontSize font) {
    document.omit("<text> in a clip", element);
    return null;
  }
}
