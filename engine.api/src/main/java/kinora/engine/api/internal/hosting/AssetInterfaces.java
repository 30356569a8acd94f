package kinora.engine.api.internal.hosting;

import kinora.engine.api.AssetFile;
import kinora.engine.api.AssetLoad;
import kinora.engine.api.AssetScope;

/** The open ends of the sealed asset interfaces, which only the assets module can see. */
public final class AssetInterfaces {
  private AssetInterfaces() {}

  /** What a scope implements. */
  public non-sealed interface Scope extends AssetScope {}

  /** What a file being decoded implements. */
  public non-sealed interface File extends AssetFile {}

  /**
   * What a background load implements.
   *
   * @param <T> what is loaded
   */
  public non-sealed interface Load<T> extends AssetLoad<T> {}
}
