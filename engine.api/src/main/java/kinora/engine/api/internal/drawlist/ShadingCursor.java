package kinora.engine.api.internal.drawlist;

import java.util.List;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Painter;
import kinora.engine.api.backend.Shading;
import kinora.engine.shader.internal.code.DrawWords;
import kinora.engine.shader.internal.code.ShaderProgram;

/** Reads a shaded draw: after the extent, its program, its words, and each texture's four ints. */
public final class ShadingCursor extends ExtentCursor implements Shading {
  static final int HEADER = 4;
  static final int TEXTURE = 4;
  static final int LINEAR = 1;
  static final int REPEATS = 2;

  private final List<ShaderProgram> programs;

  ShadingCursor(RecordedDrawList list, List<ShaderProgram> programs) {
    super(list);
    this.programs = programs;
  }

  public ShaderProgram program() {
    return programs.get(data[at + 3]);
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

  /** Sets a transform to the one that takes uv to the surface. */
  public void frame(Affine out) {
    int uv = HEADER + DrawWords.UV;
    out.set(real(uv), real(uv + 3), real(uv + 1), real(uv + 4), real(uv + 2), real(uv + 5));
    out.invert(out);
    out.tx += left();
    out.ty += top();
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

  /** Hands a painter the record at a place, and returns where the next one starts. */
  int play(int start, Painter painter) {
    at = start;
    painter.shade(this);
    return start + texture(program().samplers);
  }

  private int texture(int slot) {
    return HEADER + program().words.length + TEXTURE * slot;
  }
}
