package kinora.backend.vulkan.internal.plan;

import kinora.backend.vulkan.internal.pipeline.BlendState;
import kinora.backend.vulkan.internal.pipeline.Program;
import kinora.backend.vulkan.internal.pipeline.RenderTexture;
import kinora.engine.api.internal.geometry.PixelBox;
import org.jspecify.annotations.Nullable;

/** A range of quads, and the state that they are drawn with. Draws are reused between frames. */
public final class Draw {
  public int first;
  public int end;
  public Program program = Program.ANY;
  public BlendState blend = BlendState.OVER;

  /** What the quads sample, or null if none does. */
  public @Nullable RenderTexture sheet;

  /** A pass's second input, or null if this is not a pass. */
  public @Nullable RenderTexture second;

  /** The pixels of the target that may change. */
  public final PixelBox scissor = new PixelBox();

  // What to add to a place on the frame to get one on the target.
  public int shiftX;
  public int shiftY;
}
