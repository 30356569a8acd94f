package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.FilePosition;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.source.SizeLimits;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * Draws what a marker, mask or pattern holds. That inherits from the elements around it in the
 * file, not from the one that refers to it.
 */
final class ReferencedContent {
  private static final int MOST_NESTED = 8;

  /** An element's own properties, and what its children inherit. */
  record Definition(Xml element, DataValue own, InheritedStyle style, FontSize font) {}

  private final SvgDocument document;
  private final BiFunction<List<Xml>, ElementSite, DrawnElement> drawer;
  private final IdentityHashMap<Xml, Definition> definitions = new IdentityHashMap<>();
  private final Set<Xml> open = Collections.newSetFromMap(new IdentityHashMap<>());

  ReferencedContent(SvgDocument document, BiFunction<List<Xml>, ElementSite, DrawnElement> drawer) {
    this.document = document;
    this.drawer = drawer;
  }

  /** Returns the element of some name that a property refers to, or notes that there is none. */
  @Nullable Xml find(String name, DataValue reference, Xml from) {
    String text = reference.text("none");
    if (text.equals("none")) {
      return null;
    }
    document.spend(text.length());
    boolean isLink = text.startsWith("url(");
    Xml found = isLink ? document.find(text, from) : null;
    if (found != null && found.name().equals(name)) {
      return found;
    }
    if (found != null || !isLink) {
      document.omit("a " + name + " that is no <" + name + ">", from);
    }
    return null;
  }

  /** Returns an element and those of its kind that it links to, each taking from the next. */
  List<Xml> chain(Xml element) {
    List<Xml> chain = new ArrayList<>();
    Xml link = element;
    while (link != null && link.name().equals(element.name())) {
      if (chain.size() == SizeLimits.NESTING) {
        throw SvgDocument.attribute(element, "href")
            .fault("the links form a cycle, or nest past the limit of " + SizeLimits.NESTING);
      }
      chain.add(link);
      document.spend(SvgDocument.STEP * link.children().size());
      String href = link.attribute("href");
      document.spend(SvgDocument.STEP + (href == null ? 0 : href.length()));
      link = href == null ? null : document.find(href, link);
    }
    return chain;
  }

  /** Returns the properties of a chain, each from the first link that sets it. */
  DataValue properties(List<Xml> chain) {
    Map<String, DataValue> fields = new HashMap<>();
    for (Xml link : chain) {
      document.properties(link).fields().forEach(fields::putIfAbsent);
    }
    return DataValue.table(FilePosition.root(chain.get(0).line()), fields);
  }

  /** Returns the first link that passes a test, or else the first of all. */
  static Xml first(List<Xml> chain, Predicate<Xml> test) {
    return chain.stream().filter(test).findFirst().orElse(chain.get(0));
  }

  Definition define(Xml element, Rect viewport) {
    Definition known = definitions.get(element);
    if (known == null) {
      Xml parent = document.parent(element);
      Definition outer = parent == null ? null : define(parent, viewport);
      DataValue written = document.properties(element);
      FontSize font = (outer == null ? FontSize.MEDIUM : outer.font).with(written);
      DataValue own = font.resolve(written);
      InheritedStyle style = outer == null ? InheritedStyle.initial(viewport) : outer.style;
      known = new Definition(element, own, style.with(own), font);
      definitions.put(element, known);
    }
    return known;
  }

  /** Returns what some work on an element gives, or null if it is left out, having noted why. */
  @Nullable DrawnElement inside(Xml element, Supplier<@Nullable DrawnElement> work) {
    if (open.size() == MOST_NESTED) {
      document.omit(
          "markers, masks and patterns that nest past the limit of " + MOST_NESTED, element);
      return null;
    }
    if (!open.add(element)) {
      document.omit("a <" + element.name() + "> inside itself", element);
      return null;
    }
    try {
      return document.orOmit("a " + element.name(), element, work);
    } finally {
      open.remove(element);
    }
  }

  /**
   * Returns the children of an element, in their own space.
   *
   * @param step from that space to the space of the element that refers to them
   */
  DrawnElement children(Xml holder, Rect viewport, ElementSite from, Matrix3x2d step) {
    Definition definition = define(holder, viewport);
    Matrix3x2d matrix = from.matrix().mul(step, new Matrix3x2d());
    InheritedStyle style = definition.style.within(viewport);
    var site = new ElementSite(style, definition.font, matrix, true, from.context());
    return drawer.apply(holder.children(), site).isolated().withBox(null);
  }
}
