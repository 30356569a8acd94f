package kinora.backend.software.internal.shading;

import kinora.backend.software.internal.lane.LaneCall;
import kinora.backend.software.internal.lane.LaneOp;
import kinora.backend.software.internal.lane.LaneScratch;
import kinora.backend.software.internal.lane.TexelTaps;
import kinora.engine.shader.internal.code.Texels;
import org.jspecify.annotations.Nullable;

/** Reads a texture for each lane, and takes the channels that the program uses. */
final class SampleStep implements BlockStep {
  private static final int[] SHIFTS = {16, 8, 0, 24};

  private final int slot;
  private final LaneCall across;
  private final LaneCall down;
  private final @Nullable LaneCall[] nearest = new LaneCall[SHIFTS.length];
  private final @Nullable LaneCall[] bilinear = new LaneCall[SHIFTS.length];

  /** By channel, where it goes. */
  final Register[] channels = new Register[SHIFTS.length];

  /** Adds itself to a program, given a bit for each channel that is used. */
  SampleStep(Assembly code, int slot, Term x, Term y, int used) {
    this.slot = slot;
    across = code.call(LaneOp.TAPS, x, code.uniformInt(0));
    down = code.call(LaneOp.TAPS, y, code.uniformInt(1));
    code.registers.touch(x.register(), code.here());
    for (int i = 0; i < SHIFTS.length; i++) {
      channels[i] = new Register();
      if ((used >> i & 1) != 0) {
        nearest[i] = code.call(LaneOp.NEAREST, channels[i], code.uniformInt(SHIFTS[i]));
        bilinear[i] = code.call(LaneOp.BILINEAR, channels[i], code.uniformInt(SHIFTS[i]));
      }
    }
  }

  @Override
  public void run(BlockMachine m) {
    Texels texture = m.textures[slot];
    LaneScratch scratch = m.scratch;
    aim(scratch.across, texture, texture.width, texture.left, 1, Texels.TIE);
    aim(scratch.down, texture, texture.height, texture.top, texture.stride, -Texels.TIE);
    m.run(across);
    m.run(down);
    if (texture.linear) {
      gatherFour(scratch, texture.pixels, m.from, m.to);
    } else {
      gatherOne(scratch, texture.pixels, m.from, m.to);
    }
    for (LaneCall channel : texture.linear ? bilinear : nearest) {
      if (channel != null) {
        m.run(channel);
      }
    }
  }

  private static void aim(
      TexelTaps taps, Texels texture, int size, int start, int step, float tie) {
    taps.bias = texture.linear ? -0.5f : tie;
    taps.size = size;
    taps.period = texture.repeats ? size : 0;
    taps.origin = start * step;
    taps.step = step;
  }

  // Plain loads beat a gather instruction on many processors.
  private static void gatherOne(LaneScratch scratch, int[] pixels, int from, int to) {
    int[] columns = scratch.across.first;
    int[] rows = scratch.down.first;
    for (int i = from; i < to; i++) {
      scratch.upperLeft[i] = pixels[rows[i] + columns[i]];
    }
  }

  private static void gatherFour(LaneScratch scratch, int[] pixels, int from, int to) {
    int[] lefts = scratch.across.first;
    int[] rights = scratch.across.second;
    int[] uppers = scratch.down.first;
    int[] lowers = scratch.down.second;
    for (int i = from; i < to; i++) {
      int left = lefts[i];
      int right = rights[i];
      int upper = uppers[i];
      int lower = lowers[i];
      scratch.upperLeft[i] = pixels[upper + left];
      scratch.upperRight[i] = pixels[upper + right];
      scratch.lowerLeft[i] = pixels[lower + left];
      scratch.lowerRight[i] = pixels[lower + right];
    }
  }
}
