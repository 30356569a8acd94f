package kinora.engine.api;

import kinora.engine.api.internal.hosting.HostInterfaces;
import kinora.engine.api.internal.shader.ShaderFile;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Shader;

/**
 * The file that an {@link AssetDecoder} is reading, and its way to the files that this one names.
 *
 * <p>A reference is written as editors write it: relative to this file's folder, with {@code ..}
 * allowed inside the root. What is loaded by reference is held for as long as this file's value.
 */
public sealed interface AssetFile permits HostInterfaces.OpenAssetFile {
  /** Returns the file's path from the root of the assets. */
  String path();

  /** Returns the file's content, in an array that the decoder may keep. */
  byte[] bytes();

  /** Returns the file's text, as {@link AssetScope#text} does. */
  String text();

  /** Returns the path from the root that a reference leads to. */
  String resolve(String reference);

  /** Loads a file that this one names. A cycle of references is refused. */
  <T> T load(String reference, AssetDecoder<T> decoder);

  /** Loads an image that this file names. */
  Image image(String reference);

  /** Loads a font that this file names. */
  Font font(String reference);

  /** Returns the built-in font, as {@link AssetScope#defaultFont} does. */
  Font defaultFont();

  /** Loads a shader that this file names. */
  default Shader shader(String reference) {
    return load(reference, ShaderFile.DECODER);
  }

  /** Logs a warning that names this file, such as for a feature that is left out. */
  void warn(String message);
}
