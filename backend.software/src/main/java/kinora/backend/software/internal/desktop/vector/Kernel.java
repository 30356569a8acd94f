package kinora.backend.software.internal.desktop.vector;

/** The kernels, each named after its method. The warm-up knows one by its ordinal. */
enum Kernel {
  BOX,
  WASH,
  GLAZE,
  GLYPHS,
  MASK,
  OVER,
  TINT,
  SCALE,
  LINES,
  DISC,
  STRIPE,
  DEPOSIT,
  FILL,
  ACCUMULATE,
  RANGES,
  CUT,
  LOCATE,
  PLACE,
  NEAREST,
  WEIGH,
  LINEAR,
  EDGES,
  RADIAL,
  REPEAT,
  REFLECT,
  RAMP,
  OVER_SPANS,
  STRETCH,
  ACROSS,
  DOWN,
  ADD_DOWN,
  ADD,
  MULTIPLY,
  SCREEN,
  MIX,
  SUM,
  FOLD,
  UNPACK,
  CONVOLVE,
  PACK,
  INTERPOLATE,
  PROJECT,
  MODULATE,
  BRIGHTEN,
  RECOLOR,
  BRIGHTNESS,
  PUSH;

  /** The number of the first {@code LaneOp}. Those follow these, and are loaded only if used. */
  static final int NAMED = values().length;

  /** More than the number of any kernel. */
  static final int MOST = 128;
}
