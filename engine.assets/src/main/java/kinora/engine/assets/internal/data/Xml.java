package kinora.engine.assets.internal.data;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import kinora.engine.assets.internal.AssetSeam;
import kinora.engine.assets.internal.platform.XmlEvents;
import kinora.engine.assets.internal.source.SizeLimits;
import org.jspecify.annotations.Nullable;

/**
 * An XML element. Names have no prefix, and nothing outside the file is ever read.
 *
 * @param text all that stands directly in it, before, between and after its children
 * @param offset how much of its parent's text comes before it
 */
public record Xml(
    String name,
    String namespace,
    int line,
    Map<String, String> attributes,
    List<Xml> children,
    StringBuilder text,
    int offset) {

  /** Parses a document. Its own entities are expanded, within limits: Illustrator writes some. */
  public static Xml read(String text) throws IOException {
    var tree = new Builder();
    AssetSeam.PLATFORM.readXml(text.stripLeading(), tree);
    return tree.open.element().children.get(0);
  }

  /** Returns whether a text that is XML or JSON is XML. */
  public static boolean isXml(String text) {
    return text.stripLeading().startsWith("<");
  }

  public @Nullable String attribute(String name) {
    return attributes.get(name);
  }

  private static final class Builder implements XmlEvents {
    private final Deque<Xml> open = new ArrayDeque<>();
    private int values;

    Builder() {
      open.push(new Xml("", "", 0, Map.of(), new ArrayList<>(), new StringBuilder(), 0));
    }

    @Override
    public void start(String name, String namespace, int line, Map<String, String> attributes) {
      values += 1 + attributes.size();
      if (values > SizeLimits.VALUES) {
        throw FilePosition.root(0)
            .fault("it holds more than the limit of " + SizeLimits.VALUES + " values");
      }
      if (open.size() > SizeLimits.NESTING) {
        throw FilePosition.root(line)
            .fault("elements nest past the limit of " + SizeLimits.NESTING);
      }
      int offset = open.element().text.length();
      var element =
          new Xml(
              name, namespace, line, attributes, new ArrayList<>(), new StringBuilder(0), offset);
      open.element().children.add(element);
      open.push(element);
    }

    @Override
    public void text(char[] chars, int start, int length) {
      open.element().text.append(chars, start, length);
    }

    @Override
    public void end() {
      open.pop();
    }

    @Override
    public RuntimeException malformed(int line, String problem, Exception cause) {
      return new BadValue(FilePosition.root(line), "malformed XML: " + problem, cause);
    }
  }
}
