package kinora.web.saves;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** The class of {@code parts/saves/mirror.js}: a game's files in memory, by their paths. */
interface SaveMirror extends JSObject {
  interface MirroredFile extends JSObject {
    @JSProperty
    double getTime();

    @JSProperty
    Int8Array getBytes();
  }

  @JSFunctor
  interface CommitListener extends JSObject {
    /** Hears why the changes are not stored, or an empty text if they are. */
    void call(String problem);
  }

  /** Returns why the files are not known, or an empty text if they are. */
  @JSProperty
  String getProblem();

  String[] paths();

  @Nullable MirroredFile get(String path);

  void put(String path, String id, Int8Array bytes);

  void remove(String path);

  void commit(CommitListener done);

  /** Has what is pending stored by any means, since the page may run no other task. */
  void hurry();
}
