package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;
import org.jspecify.annotations.Nullable;

/**
 * Applies {@code filter} to an element: a list of links and CSS functions. One that cannot be drawn
 * is noted, and changes nothing.
 */
record SvgFilters(SvgDocument document, ReferencedContent content) {
  /** The clips and effects that one filter may put inside one another. */
  static final int MOST_LAYERS = 24;

  /** Returns the engine's blend for a mode of CSS, or null if it has none. */
  static @Nullable Blend blend(String mode) {
    return switch (mode) {
      case "normal" -> Blend.NORMAL;
      case "multiply" -> Blend.MULTIPLY;
      case "screen" -> Blend.SCREEN;
      case "plus-lighter" -> Blend.ADD;
      default -> null;
    };
  }

  /** Takes the work that it was to read the element, which a filter may draw several times. */
  DrawnElement apply(
      DrawnElement drawn, long work, DataValue list, InheritedStyle style, Xml element) {
    if (list.text("none").equals("none")) {
      return drawn;
    }
    DrawnElement filtered =
        document.orOmit("a filter", element, () -> through(drawn, work, list, style, element));
    return filtered == null ? drawn : filtered.withBox(drawn.box()).hitAs(drawn.node());
  }

  private DrawnElement through(
      DrawnElement drawn, long work, DataValue list, InheritedStyle style, Xml element) {
    var picture = new FilterPicture(drawn.isolated(), null, false, work);
    for (String call : words(list.text())) {
      document.spend(SvgDocument.ELEMENT);
      DataValue value = DataValue.untyped(list.place(), call);
      FilterPicture next =
          call.startsWith("url(")
              ? linked(picture, value, drawn.box(), style.viewport(), element)
              : function(picture, value, style, element);
      picture = next == null ? picture : next;
      if (picture.drawn().layers() > SvgReader.MOST_LAYERS) {
        break; // The drawing is refused for it.
      }
    }
    picture = picture.painted();
    document.spend((long) Math.max(0, Math.min(Integer.MAX_VALUE, picture.work() - work)));
    return picture.drawn();
  }

  /** Splits at the blanks outside brackets, and after each call. */
  private static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (i == text.length() - 1 || (depth == 0 && (c == ')' || Character.isWhitespace(c)))) {
        String word = text.substring(start, i + 1).strip();
        if (!word.isEmpty()) {
          words.add(word);
        }
        start = i + 1;
      }
    }
    return words;
  }

  private @Nullable FilterPicture linked(
      FilterPicture picture, DataValue link, @Nullable Rect box, Rect viewport, Xml element) {
    Xml filter = content.find("filter", link, element);
    if (filter == null) {
      return null;
    }
    List<Xml> chain = content.chain(filter);
    DataValue all = content.properties(chain);
    boolean inBox = SvgRegions.inBox(all.get("filterUnits"), true);
    boolean stepsInBox = SvgRegions.inBox(all.get("primitiveUnits"), false);
    Rect region = SvgRegions.read(all, inBox, box, viewport, SvgRegions.AROUND);
    if (region == null || (stepsInBox && !SvgRegions.hasArea(box))) {
      return FilterPicture.EMPTY;
    }
    return new FilterSteps(document, content, picture, region, viewport, stepsInBox ? box : null)
        .run(steps(ReferencedContent.first(chain, each -> !steps(each).isEmpty())));
  }

  private static List<Xml> steps(Xml filter) {
    return filter.children().stream()
        .filter(child -> SvgDocument.isSvg(child) && child.name().startsWith("fe"))
        .toList();
  }

  private @Nullable FilterPicture function(
      FilterPicture picture, DataValue call, InheritedStyle style, Xml element) {
    String text = call.text().toLowerCase(Locale.ROOT);
    int open = text.indexOf('(');
    if (open < 0 || !text.endsWith(")")) {
      throw call.expected("a filter such as url(#soft) or blur(2px)");
    }
    String name = text.substring(0, open);
    if (!name.equals("blur") && !name.equals("drop-shadow")) {
      document.omit("the filter " + name + "()", element);
      return null;
    }
    Color color = style.color();
    double[] lengths = new double[3];
    int count = 0;
    for (String word : words(text.substring(open + 1, text.length() - 1))) {
      DataValue value = DataValue.untyped(call.place(), word);
      if (word.charAt(0) == '#' || Character.isLetter(word.charAt(0))) {
        color = CssColors.read(value, style.color());
      } else if (count < lengths.length) {
        lengths[count++] = AttributeScanner.length(value, 0, 0);
      } else {
        throw call.expected("at most three lengths");
      }
    }
    return name.equals("blur")
        ? picture.blurred(lengths[0], lengths[0], false)
        : picture.shadowed(
            Point.at(lengths[0], lengths[1]), Point.at(lengths[2], lengths[2]), color);
  }
}
