package kinora.web.assets;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import kinora.engine.assets.internal.platform.XmlEvents;
import kinora.web.link.UsesPart;
import kinora.web.page.Page;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArrayReader;
import org.teavm.jso.core.JSString;

/** Reads XML through the browser's {@code DOMParser}. */
@UsesPart("xml")
final class DomXmlReader {
  private interface Parser extends JSObject {
    void read(String text, Listener listener);
  }

  /** What the part calls. */
  interface Listener extends JSObject {
    boolean start(String name, String namespace, int line, JSArrayReader<JSString> attributes);

    void text(String text);

    void end();

    void malformed(int line, String problem);
  }

  /** Hands the parts on. It keeps an exception, so that none passes through JavaScript. */
  private static final class Relay implements Listener {
    private final XmlEvents events;
    private @Nullable RuntimeException failure;

    Relay(XmlEvents events) {
      this.events = events;
    }

    @Override
    public boolean start(
        String name, String namespace, int line, JSArrayReader<JSString> attributes) {
      int count = attributes.getLength();
      Map<String, String> named = count == 0 ? Map.of() : new LinkedHashMap<>();
      for (int i = 0; i < count; i += 2) {
        named.put(attributes.get(i).stringValue(), attributes.get(i + 1).stringValue());
      }
      try {
        events.start(name, namespace, line, named);
      } catch (RuntimeException e) {
        failure = e;
      }
      return failure == null;
    }

    @Override
    public void text(String text) {
      events.text(text.toCharArray(), 0, text.length());
    }

    @Override
    public void end() {
      events.end();
    }

    @Override
    public void malformed(int line, String problem) {
      failure = events.malformed(line, problem, new IOException(problem));
    }
  }

  private DomXmlReader() {}

  static void read(String text, XmlEvents events) {
    var relay = new Relay(events);
    Parser parser = Page.part("xml");
    parser.read(text, relay);
    if (relay.failure != null) {
      throw relay.failure;
    }
  }
}
