package kinora.engine.api.internal.drawlist;

import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Shading;
import kinora.engine.shader.internal.code.DrawWords;
import kinora.engine.shader.internal.code.ShaderProgram;

/** Reads a shaded draw: after the extent, its program, its words, and each texture's four ints. */
public final class ShadingCursor extends ExtentCursor implements Shading {
  static final int HEADER = 4;
  static final int TEXTURE = 4;
  static final int LINEAR = 1;
  static final int REPEATS = 2;

  ShadingCursor(RecordedDrawList list) {
    super(list);
  }

  public ShaderProgram program() {
    return list.programs.get(data[at + 3]);
  }

  /**
   * Returns the array that has the draw's words, as many as the program's, from {@link #firstWord}.
   */
  public int[] words() {
    return data;
  }

  public int firstWord() {
    return at + HEADER;
  }

  /** Returns whether the edges are smoothed. If not, only the shader leaves a pixel out. */
  public boolean isSmoothed() {
    return data[firstWord() + DrawWords.SMOOTHED] != 0;
  }

  /** Returns the pixels of a texture, which may be a target. */
  public Bitmap bitmap(int slot) {
    return list.bitmaps[data[at + texture(slot)]];
  }

  public int sourceX(int slot) {
    return low(texture(slot) + 1);
  }

  public int sourceY(int slot) {
    return high(texture(slot) + 1);
  }

  public int sourceWidth(int slot) {
    return low(texture(slot) + 2);
  }

  public int sourceHeight(int slot) {
    return high(texture(slot) + 2);
  }

  public boolean isLinear(int slot) {
    return (data[at + texture(slot) + 3] & LINEAR) != 0;
  }

  public boolean repeats(int slot) {
    return (data[at + texture(slot) + 3] & REPEATS) != 0;
  }

  int size() {
    return texture(program().samplers);
  }

  private int texture(int slot) {
    return HEADER + program().words.length + TEXTURE * slot;
  }
}
