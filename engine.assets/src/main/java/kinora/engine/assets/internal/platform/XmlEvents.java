package kinora.engine.assets.internal.platform;

import java.util.Map;

/** Takes the parts of an XML document in order. A line is from 1, or 0 if it is not known. */
public interface XmlEvents {
  /**
   * Starts an element. Names have no prefix, and the namespace may be empty.
   *
   * @param attributes those in no namespace, XLink's where their names are free, and {@code
   *     xml:space} under that name. An editor's own, such as {@code inkscape:label}, must not pass
   *     for the format's.
   */
  void start(String name, String namespace, int line, Map<String, String> attributes);

  void text(char[] chars, int start, int length);

  void end();

  /** Returns the exception for a document that is not XML. */
  RuntimeException malformed(int line, String problem, Exception cause);
}
