package kinora.engine.assets.internal.desktop;

import java.io.IOException;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import kinora.engine.assets.internal.platform.XmlEvents;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** Reads XML through SAX, whose errors give the line apart from the problem. */
final class SaxReader extends DefaultHandler2 {
  private final XmlEvents events;
  private Locator place = new LocatorImpl();

  private SaxReader(XmlEvents events) {
    this.events = events;
  }

  static void read(String text, XmlEvents events) throws IOException {
    try {
      SAXParser parser = SAXParserFactory.newDefaultNSInstance().newSAXParser();
      parser
          .getXMLReader()
          .setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      parser.setProperty("jdk.xml.totalEntitySizeLimit", "10000000");
      // Newer JDKs also limit each entity, and count a document's every &amp; as part of one.
      parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
      parser.setProperty("jdk.xml.entityExpansionLimit", "64000");
      parser.setProperty("jdk.xml.maxElementDepth", "0");
      parser.parse(new InputSource(new StringReader(text)), new SaxReader(events));
    } catch (SAXException e) {
      int line = e instanceof SAXParseException parse ? parse.getLineNumber() : 0;
      throw events.malformed(line, String.valueOf(e.getMessage()), e);
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException("The JDK's XML parser does not start", e);
    }
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    place = locator;
  }

  @Override
  public InputSource resolveEntity(String name, String publicId, String base, String systemId)
      throws SAXException {
    throw new SAXParseException("the external entity " + systemId + " is refused", place);
  }

  @Override
  public void startElement(String namespace, String name, String prefixed, Attributes all) {
    Map<String, String> kept = all.getLength() == 0 ? Map.of() : new LinkedHashMap<>();
    for (int i = 0; i < all.getLength(); i++) {
      if (all.getURI(i).isEmpty()) {
        kept.put(all.getLocalName(i), all.getValue(i));
      } else if (all.getURI(i).equals("http://www.w3.org/1999/xlink")) {
        kept.putIfAbsent(all.getLocalName(i), all.getValue(i));
      } else if (all.getQName(i).equals("xml:space")) {
        kept.put("xml:space", all.getValue(i));
      }
    }
    events.start(name, namespace, place.getLineNumber(), kept);
  }

  @Override
  public void characters(char[] chars, int start, int length) {
    events.text(chars, start, length);
  }

  @Override
  public void endElement(String namespace, String name, String prefixed) {
    events.end();
  }
}
