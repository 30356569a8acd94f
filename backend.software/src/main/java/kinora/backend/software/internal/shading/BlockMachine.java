package kinora.backend.software.internal.shading;

import static kinora.backend.software.internal.lane.LaneScratch.COLUMNS;
import static kinora.backend.software.internal.lane.LaneScratch.SIZE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import kinora.backend.software.internal.lane.LaneCall;
import kinora.backend.software.internal.lane.LaneRunner;
import kinora.backend.software.internal.lane.LaneScratch;
import kinora.engine.shader.internal.code.Texels;

/** Shades blocks of pixels for one thread. */
public final class BlockMachine {
  /** Each thread has its own programs, at about 200 bytes a step. Past this, it starts afresh. */
  private static final int KEPT_STEPS = 12_000;

  // Registers that nothing writes to.
  static final float[] ZEROS = new float[SIZE];
  static final float[] CENTRES_X = new float[SIZE];
  static final float[] CENTRES_Y = new float[SIZE];

  static {
    for (int i = 0; i < SIZE; i++) {
      int row = i / COLUMNS;
      CENTRES_X[i] = (float) (i % COLUMNS) + 0.5f;
      CENTRES_Y[i] = (float) row + 0.5f;
    }
  }

  final LaneScratch scratch = new LaneScratch();

  // The draw.
  int[] scalars = {};
  int[] words = {};
  int firstWord;
  Texels[] textures = {};

  /** The lanes from the first row in which any runs, to the end of the last. */
  int from;

  int to;

  /** The index of the step to run next. */
  int next;

  private final LaneRunner kernels;
  private final Map<ShadingPlan, BlockProgram> programs = new WeakHashMap<>();
  private final List<float[]> arrays = new ArrayList<>();
  private BlockStep[] steps = {};
  private int lanes;

  /** Whether any lane may be waiting since the last block. */
  private boolean parted;

  public BlockMachine(LaneRunner kernels) {
    this.kernels = kernels;
  }

  /** Starts a draw, and returns the most rows that its blocks may have. */
  public int begin(ShadingPlan plan, int[] drawWords, int first, Texels[] drawTextures) {
    BlockProgram program = programs.get(plan);
    if (program == null) {
      if (programs.values().stream().mapToInt(BlockProgram::size).sum() > KEPT_STEPS) {
        programs.clear();
      }
      program = new BlockCompiler(plan, this).compile();
      programs.put(plan, program);
    }
    scalars = program.scalars;
    steps = program.steps;
    words = drawWords;
    firstWord = first;
    textures = drawTextures;
    for (BlockStep step : program.prologue) {
      step.run(this);
    }
    return program.rows;
  }

  /**
   * Shades a block, placed from the extent's corner. Only the rows that show are then in {@link
   * #colors}.
   */
  public void shade(int left, int top, int width, int rows) {
    scalars[ScalarSlots.LEFT] = Float.floatToRawIntBits((float) left);
    scalars[ScalarSlots.TOP] = Float.floatToRawIntBits((float) top);
    lanes = rows * COLUMNS;
    from = 0;
    to = lanes;
    if (parted) {
      System.arraycopy(ZEROS, 0, scratch.waits, 0, SIZE);
    }
    parted = width < COLUMNS;
    for (int row = 0; parted && row < lanes; row += COLUMNS) {
      Arrays.fill(
          scratch.waits, row + width, row + COLUMNS, Float.intBitsToFloat(BlockCompiler.NOWHERE));
    }
    BlockStep[] all = steps;
    for (next = 0; next < all.length; ) {
      all[next++].run(this);
    }
  }

  /** Returns the premultiplied pixels, in rows of {@link LaneScratch#COLUMNS}. */
  public int[] colors() {
    return scratch.colors;
  }

  public int firstRowShown() {
    return from / COLUMNS;
  }

  public int rowsShown() {
    return (to - from) / COLUMNS;
  }

  /** Returns the thread's array for the registers of an index. */
  float[] array(int index) {
    if (index == arrays.size()) {
      arrays.add(new float[SIZE]);
    }
    return arrays.get(index);
  }

  void run(LaneCall call) {
    kernels.run(call, from, to);
  }

  /** Makes a call that stops some lanes, and goes to a step if none is left. */
  void park(LaneCall call, int idle) {
    parted = true;
    kernels.run(call, from, to);
    narrow(idle);
  }

  /** As {@link #park}, for a call that may start any lane. */
  void resume(LaneCall call, int idle) {
    kernels.run(call, 0, lanes);
    narrow(idle);
  }

  private void narrow(int idle) {
    long rows = scratch.runningRows;
    to = COLUMNS * (Long.SIZE - Long.numberOfLeadingZeros(rows));
    from = Math.min(COLUMNS * Long.numberOfTrailingZeros(rows), to);
    next = rows == 0 ? idle : next;
  }
}
