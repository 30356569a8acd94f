package kinora.backend.vulkan.internal.plan;

import kinora.backend.vulkan.internal.pipeline.BlendState;
import kinora.backend.vulkan.internal.pipeline.Program;
import kinora.backend.vulkan.internal.pipeline.RenderTexture;
import org.jspecify.annotations.Nullable;

/** A range of quads, and the state that they are drawn with. Draws are reused between frames. */
public final class Draw {
  final PixelArea scissor = new PixelArea();
  int first;
  int end;
  Program program = Program.ANY;
  BlendState mix = BlendState.OVER;
  @Nullable RenderTexture sheet;
  @Nullable RenderTexture second;
  int shiftX;
  int shiftY;

  Draw() {}

  public int first() {
    return first;
  }

  public int end() {
    return end;
  }

  public Program program() {
    return program;
  }

  public BlendState mix() {
    return mix;
  }

  /** Returns what the quads sample, or null if none does. */
  public @Nullable RenderTexture sheet() {
    return sheet;
  }

  /** Returns a pass's second input, or null if this is not a pass. */
  public @Nullable RenderTexture second() {
    return second;
  }

  /** Returns the pixels of the target that may change. */
  public PixelArea scissor() {
    return scissor;
  }

  /** Returns what to add to an x of the frame to get one of the target. */
  public int shiftX() {
    return shiftX;
  }

  public int shiftY() {
    return shiftY;
  }
}
