package kinora.engine.assets.internal.font;

import java.io.IOException;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.filekind.WantedFile;
import kinora.engine.api.internal.text.FaceList;
import kinora.engine.api.scene.Font;
import kinora.engine.assets.internal.bmfont.BitmapFace;
import kinora.engine.assets.internal.bmfont.FontDescription;

/** The decoder of fonts. It tells a file's format by its content, whatever its name. */
public enum FontDecoder implements AssetDecoder<Font> {
  INSTANCE;

  @Override
  public Font decode(AssetFile file) throws IOException {
    return WantedFile.FONT.read(file, FontDecoder::read);
  }

  private static Font read(AssetFile file) throws IOException {
    return FontDescription.isOne(file.bytes())
        ? FaceList.of(BitmapFace.read(file))
        : Fonts.decode(file.bytes());
  }

  /** A font of outlines is shared by all who load the same bytes, so it cannot change. */
  @Override
  public boolean refresh(Font current, Font fresh) {
    if (((FaceList) current).faces().get(0) instanceof BitmapFace held
        && ((FaceList) fresh).faces().get(0) instanceof BitmapFace reloaded) {
      held.replace(reloaded);
      return true;
    }
    return false;
  }
}
