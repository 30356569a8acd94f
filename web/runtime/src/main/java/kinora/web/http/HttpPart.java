package kinora.web.http;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSFunction;
import org.teavm.jso.typedarrays.Int8Array;

/** The page's part "http", whose file says what each member does. */
interface HttpPart extends JSObject {
  JSFunction exchange(Call call, Done done);

  JSFunction schedule(double seconds, Task task);

  JSFunction whenHidden(Task task);

  double parseDate(String text);

  @JSFunctor
  interface Task extends JSObject {
    void run();
  }

  @JSFunctor
  interface Done extends JSObject {
    void accept(Result result);
  }

  interface Call extends JSObject {
    @JSProperty
    void setMethod(String method);

    @JSProperty
    void setAddress(String address);

    @JSProperty
    void setHeaders(String headers);

    @JSProperty
    void setBody(Int8Array body);

    @JSProperty
    void setFollows(boolean follows);

    @JSProperty
    void setOutlasts(boolean outlasts);

    @JSProperty
    void setSizeLimit(int sizeLimit);
  }

  interface Result extends JSObject {
    @JSProperty
    String getKind();

    @JSProperty
    int getStatus();

    @JSProperty
    String getAddress();

    @JSProperty
    String getHeaders();

    @JSProperty
    Int8Array getBody();
  }
}
