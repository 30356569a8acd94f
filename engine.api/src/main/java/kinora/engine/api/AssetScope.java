package kinora.engine.api;

import java.util.List;
import kinora.engine.api.internal.hosting.HostInterfaces;
import kinora.engine.api.internal.shader.ShaderFile;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Shader;

/**
 * Loads a game's files, wherever they are kept.
 *
 * <p>A path is relative to the root of the assets, has forward slashes and matches the file's
 * letter case on every system: {@code "sprites/hero.png"}. Every failure is an {@link
 * AssetException}.
 *
 * <p>What is decoded is cached for as long as an open scope holds it, so asking again is cheap and
 * gives the same object. The scope of {@link Host#assets()} outlives restarts. Any thread may load.
 */
public sealed interface AssetScope extends AutoCloseable permits HostInterfaces.OpenAssetScope {
  /** Returns a file's content, read afresh into an array that the caller owns. */
  byte[] bytes(String path);

  /** Returns a UTF-8 file's text, without a byte order mark and with {@code \n} ending lines. */
  String text(String path);

  /** Returns the pixels of a PNG, JPEG, GIF, BMP or TGA file. */
  Image image(String path);

  /**
   * Returns a TrueType, OpenType or WOFF font, the first font of a collection, or a BMFont in text,
   * XML or binary. A hot reload of a BMFont changes all that the game has made from it.
   */
  Font font(String path);

  /** Returns a compiled GLSL file. A hot reload changes all that the game has made from it. */
  default Shader shader(String path) {
    return load(path, ShaderFile.DECODER);
  }

  /** Returns the built-in font, which needs no file. */
  Font defaultFont();

  /**
   * Returns what a decoder makes of a file. The result is cached under the path and the decoder, so
   * keep a decoder in a constant or give it an {@code equals}.
   */
  <T> T load(String path, AssetDecoder<T> decoder);

  /** Starts {@link #load} in the background and returns at once. */
  <T> AssetLoad<T> loadLater(String path, AssetDecoder<T> decoder);

  /** Starts {@link #image} in the background and returns at once. */
  AssetLoad<Image> imageLater(String path);

  /** Starts {@link #font} in the background and returns at once. */
  AssetLoad<Font> fontLater(String path);

  /** Starts {@link #shader} in the background and returns at once. */
  default AssetLoad<Shader> shaderLater(String path) {
    return loadLater(path, ShaderFile.DECODER);
  }

  /**
   * Returns the share of this scope's background loads that are done, from 0 to 1, and 1 when none
   * is waiting. The count begins again with the first load that is started after that.
   */
  double progress();

  /** Returns whether there is a file at exactly this path. */
  boolean exists(String path);

  /** Returns the sorted paths of the files at any depth below a folder; {@code ""} is the root. */
  List<String> list(String folder);

  /** Returns a scope with the same files and cache that can be closed alone, as for one level. */
  AssetScope child();

  /**
   * Closes this scope and its children, and forgets what no other scope holds, closing any such
   * value that is {@link AutoCloseable}. Waiting loads fail, and their callbacks do not run.
   * Loading from a closed scope throws {@link IllegalStateException}. Closing twice does nothing.
   */
  @Override
  void close();
}
