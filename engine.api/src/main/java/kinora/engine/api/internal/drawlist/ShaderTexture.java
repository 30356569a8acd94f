package kinora.engine.api.internal.drawlist;

import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.shader.internal.code.Texels;

/** What one sampler of a shaded draw reads. */
public final class ShaderTexture {
  private static final Bitmap BLANK = new PixelBitmap(1, 1, PixelBitmap.allocate(1, 1));

  public final PixelBox region = new PixelBox();
  public Bitmap bitmap = BLANK;
  public boolean linear;
  public boolean repeats;

  /** Becomes transparent. */
  public void clear() {
    bitmap = BLANK;
    region.set(0, 0, 1, 1);
    repeats = false;
  }

  /** Returns it as the interpreter reads it. */
  public Texels texels() {
    var texels = new Texels();
    texels.pixels = bitmap.pixels();
    texels.stride = bitmap.width();
    texels.left = region.left;
    texels.top = region.top;
    texels.width = region.width();
    texels.height = region.height();
    texels.linear = linear;
    texels.repeats = repeats;
    return texels;
  }
}
