package kinora.engine.assets.internal.aseprite;

import java.io.IOException;
import java.util.List;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Image;

/** Reads an Aseprite file as an image, as the editors of maps do for their tilesets. */
public final class AsepriteImage {
  private AsepriteImage() {}

  /** Returns the first frame's whole canvas. Oblong pixels stay one each, as a map counts them. */
  public static Image read(AssetFile file) throws IOException {
    return new FramePictures(file, new AsepriteFile(file), List.of()).paintFirstWhole();
  }
}
