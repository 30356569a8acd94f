package kinora.web.window;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSNumber;

/** One event of the script's queue. Its kind says which of the rest it has. */
interface PageEvent extends JSObject {
  @JSProperty
  String getKind();

  /** Returns the pointer. */
  @JSProperty
  int getId();

  /** Returns a key's code, or the characters typed. */
  @JSProperty
  String getText();

  @JSProperty
  JSArray<JSNumber> getNumbers();
}
