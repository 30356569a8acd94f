package kinora.engine.api;

import java.util.function.Consumer;
import kinora.engine.api.internal.hosting.HostInterfaces;

/**
 * A load that runs in the background. It becomes done before a frame's steps and never during them,
 * so that a replay sees it finish on the same frame.
 *
 * @param <T> what is loaded
 */
public sealed interface AssetLoad<T> permits HostInterfaces.OpenAssetLoad {
  /** Returns whether the load has succeeded or failed. */
  boolean isDone();

  /**
   * Returns the value, waiting for it if need be.
   *
   * @throws AssetException if the load failed
   */
  T get();

  /**
   * Calls back once, on the frame thread before a frame's steps, when the load has succeeded or
   * failed. If it is done already, the callback runs at once. A restart drops waiting callbacks.
   *
   * @return this load
   */
  AssetLoad<T> whenDone(Consumer<? super AssetLoad<T>> callback);
}
