package kinora.engine.api.internal.drawlist;

import java.util.Arrays;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.shader.internal.code.PixelInterpreter;
import kinora.engine.shader.internal.code.ShaderProgram;
import kinora.engine.shader.internal.code.Texels;

/** Runs a shader into a bitmap the size of its extent, for a backend that runs none. */
final class ShadedPicture {
  private ShadedPicture() {}

  static Bitmap of(ShadingCursor draw) {
    ShaderProgram program = draw.program();
    int[] words =
        Arrays.copyOfRange(draw.words(), draw.firstWord(), draw.firstWord() + program.words.length);
    var textures = new Texels[program.samplers];
    Arrays.setAll(textures, slot -> texels(draw, slot));
    var interpreter = new PixelInterpreter(program.code, words, textures);
    int width = draw.right() - draw.left();
    int height = draw.bottom() - draw.top();
    int[] pixels = PixelBitmap.allocate(width, height);
    for (int i = 0; i < width * height; i++) {
      pixels[i] = interpreter.shade(i % width, i / width);
    }
    return new PixelBitmap(width, height, pixels);
  }

  private static Texels texels(ShadingCursor draw, int slot) {
    var texture = new ShaderTexture();
    texture.bitmap = draw.bitmap(slot);
    if (texture.bitmap instanceof ScratchTarget target && target.version() == 0) {
      throw new BackendException(
          "this backend keeps targets on its device, so only a single sprite can go through a shader");
    }
    int left = draw.sourceX(slot);
    int top = draw.sourceY(slot);
    texture.region.set(left, top, left + draw.sourceWidth(slot), top + draw.sourceHeight(slot));
    texture.linear = draw.isLinear(slot);
    texture.repeats = draw.repeats(slot);
    return texture.texels();
  }
}
