package kinora.engine.assets.internal.data;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import kinora.engine.assets.internal.source.SizeLimits;
import org.jspecify.annotations.Nullable;

/** An XML element. Names have no prefix, and nothing outside the file is ever read. */
public record Xml(
    String name,
    String namespace,
    int line,
    Map<String, String> attributes,
    List<Xml> children,
    StringBuilder text) {

  /** Parses a document. Its own entities are expanded, within limits: Illustrator writes some. */
  public static Xml read(String text) throws IOException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty("http://java.sun.com/xml/stream/properties/ignore-external-dtd", true);
    factory.setProperty("jdk.xml.totalEntitySizeLimit", 10_000_000);
    factory.setProperty("jdk.xml.entityExpansionLimit", 64_000);
    factory.setProperty("jdk.xml.maxElementDepth", 0);
    factory.setXMLResolver(
        (publicId, systemId, base, namespace) -> {
          throw new XMLStreamException("the external entity " + systemId + " is refused");
        });
    try {
      return read(factory.createXMLStreamReader(new StringReader(text.stripLeading())));
    } catch (XMLStreamException e) {
      Location at = e.getLocation();
      String problem =
          String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
      throw new BadValue(
          FilePosition.root(at == null ? 0 : at.getLineNumber()), "malformed XML: " + problem, e);
    }
  }

  private static Xml read(XMLStreamReader in) throws XMLStreamException, IOException {
    Deque<Xml> open = new ArrayDeque<>();
    var document = new Xml("", "", 0, Map.of(), new ArrayList<>(), new StringBuilder());
    open.push(document);
    int count = 0;
    while (in.hasNext()) {
      switch (in.next()) {
        case XMLStreamConstants.START_ELEMENT -> {
          Xml element = start(in);
          count += 1 + element.attributes.size();
          if (count > SizeLimits.VALUES) {
            throw new IOException(
                "it holds more than the limit of " + SizeLimits.VALUES + " values");
          }
          if (open.size() > SizeLimits.NESTING) {
            throw new BadValue(
                FilePosition.root(element.line),
                "elements nest past the limit of " + SizeLimits.NESTING,
                null);
          }
          open.element().children.add(element);
          open.push(element);
        }
        case XMLStreamConstants.END_ELEMENT -> open.pop();
        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
            open.element()
                .text
                .append(in.getTextCharacters(), in.getTextStart(), in.getTextLength());
        default -> {}
      }
    }
    return document.children.get(0);
  }

  private static Xml start(XMLStreamReader in) {
    Map<String, String> attributes = new LinkedHashMap<>();
    for (int i = 0; i < in.getAttributeCount(); i++) {
      String namespace = in.getAttributeNamespace(i);
      // An editor's own attributes, such as inkscape:label, must not pass for the format's.
      if (namespace == null || namespace.isEmpty()) {
        attributes.put(in.getAttributeLocalName(i), in.getAttributeValue(i));
      } else if (namespace.equals("http://www.w3.org/1999/xlink")) {
        attributes.putIfAbsent(in.getAttributeLocalName(i), in.getAttributeValue(i));
      }
    }
    String namespace = in.getNamespaceURI();
    return new Xml(
        in.getLocalName(),
        namespace == null ? "" : namespace,
        in.getLocation().getLineNumber(),
        attributes.isEmpty() ? Map.of() : attributes,
        new ArrayList<>(),
        new StringBuilder(0));
  }

  /** Returns whether a text that is XML or JSON is XML. */
  public static boolean isXml(String text) {
    return text.stripLeading().startsWith("<");
  }

  public @Nullable String attribute(String name) {
    return attributes.get(name);
  }
}
