package kinora.engine.assets;

import java.util.List;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.internal.library.AssetLibrary;

/** Opens assets where no game is running, as in a tool, a server or a test. */
public final class Assets {
  private Assets() {}

  /**
   * Returns a scope over some sources, which the caller closes. With no frames to wait for, a
   * background load is done as soon as it ends, and calls back on the thread that loaded it.
   */
  public static AssetScope open(AssetSource... sources) {
    return AssetLibrary.standalone(List.of(sources));
  }
}
