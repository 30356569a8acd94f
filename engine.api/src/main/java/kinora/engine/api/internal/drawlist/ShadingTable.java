package kinora.engine.api.internal.drawlist;

import static kinora.engine.api.internal.drawlist.RecordCursor.pair;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.shader.internal.code.ShaderProgram;

/**
 * Records a list's shaded draws, and keeps their programs. Only this makes a cursor for them, so a
 * game with no shader reaches no backend's code for one, and a browser downloads none.
 */
public final class ShadingTable {
  private final List<ShaderProgram> programs = new ArrayList<>();
  private final RecordedDrawList list;

  ShadingTable(RecordedDrawList list) {
    this.list = list;
  }

  /** Adds a draw, with as many of the words and textures as its program has. */
  public void add(ShaderProgram program, int[] words, ShaderTexture[] textures, PixelBox extent) {
    int count = program.words.length;
    int at = list.reserve(ShadingCursor.HEADER + count + ShadingCursor.TEXTURE * program.samplers);
    list.head(at, RecordedDrawList.SHADING, extent);
    if (programs.isEmpty() || !programs.get(programs.size() - 1).equals(program)) {
      programs.add(program);
    }
    int[] data = list.data;
    data[at + 3] = programs.size() - 1;
    System.arraycopy(words, 0, data, at + ShadingCursor.HEADER, count);
    for (int slot = 0; slot < program.samplers; slot++) {
      ShaderTexture texture = textures[slot];
      int first = at + ShadingCursor.HEADER + count + ShadingCursor.TEXTURE * slot;
      data[first] = list.index(texture.bitmap, 0);
      data[first + 1] = pair(texture.region.left, texture.region.top);
      data[first + 2] = pair(texture.region.width(), texture.region.height());
      data[first + 3] =
          (texture.linear ? ShadingCursor.LINEAR : 0)
              | (texture.repeats ? ShadingCursor.REPEATS : 0);
    }
  }

  ShadingCursor newCursor() {
    return new ShadingCursor(list, programs);
  }

  void clear() {
    programs.clear();
  }
}
