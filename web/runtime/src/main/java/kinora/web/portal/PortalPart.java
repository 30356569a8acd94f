package kinora.web.portal;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** What {@code parts/portal/part.js} prepares. */
interface PortalPart extends JSObject {
  @JSFunctor
  interface PauseListener extends JSObject {
    void call();
  }

  @JSProperty
  boolean isPaused();

  /** Returns how many pauses have begun. */
  @JSProperty
  int getPauses();

  @JSProperty
  boolean isMuted();

  /** Returns whether a pause stops the whole frame. */
  @JSProperty("freezes")
  boolean freezes();

  @JSProperty
  String getLanguage();

  @JSProperty
  @Nullable JSObject getStorage();

  void onPause(PauseListener listener);

  void ready();
}
