package kinora.web.saves;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** What {@code parts/saves/part.js} prepares. */
interface SavesPart extends JSObject {
  @JSFunctor
  interface ReadListener extends JSObject {
    void call();
  }

  /** Starts to read a game's files, from a portal's storage if one is given. */
  SaveMirror open(String bundleId, @Nullable JSObject portal, ReadListener ready);

  /** Returns files that are stored nowhere. */
  SaveMirror scratch();
}
