package kinora.backend.gpu.internal.plan;

import kinora.backend.gpu.internal.atlas.RenderTexture;
import kinora.backend.gpu.internal.driver.BlendState;
import kinora.backend.gpu.internal.shader.BuiltInProgram;
import kinora.engine.api.internal.geometry.PixelBox;
import org.jspecify.annotations.Nullable;

/** A range of quads, and the state that they are drawn with. Draws are reused between frames. */
public final class Draw {
  public int first;
  public int end;
  public BuiltInProgram program = BuiltInProgram.ANY;
  public BlendState blend = BlendState.OVER;

  /** What the quads sample, or null if none does. */
  public @Nullable RenderTexture sheet;

  /** A pass's second input, or null if this is not a pass. */
  public @Nullable RenderTexture second;

  /** Where the quads are, if they are placements of a list's table and not the frame's records. */
  public @Nullable RunPlace run;

  /** If not null, a game's shader takes the place of the program and the sheets. */
  public @Nullable ShadedBatch shaded;

  /** The pixels of the target that may change. */
  public final PixelBox scissor = new PixelBox();

  // What to add to a place on the frame to get one on the target.
  public int shiftX;
  public int shiftY;
}
