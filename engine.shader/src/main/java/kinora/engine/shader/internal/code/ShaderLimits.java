package kinora.engine.shader.internal.code;

/** What a shader may ask for. The manual states each of these. */
public final class ShaderLimits {
  public static final int SOURCE_CHARACTERS = 1 << 18;

  /** The characters of a name, as in GLSL. */
  public static final int NAME_CHARACTERS = 1024;

  /** The tokens that macros may copy, in all. */
  public static final int MACRO_TOKENS = 1 << 19;

  /** Brackets, blocks and macros inside one another, as written. */
  public static final int WRITTEN_NESTING = 100;

  /** Branches and loops inside one another, through calls. Direct3D stops at 64. */
  public static final int CONTROL_NESTING = 48;

  /** Structs and arrays inside one another. */
  public static final int TYPE_NESTING = 16;

  /** The numbers in one variable, in all uniforms, and in all arrays with a computed index. */
  public static final int NUMBERS = 4096;

  public static final int SAMPLERS = 8;

  /** The steps of a finished program, in which each call is a copy of its function. */
  public static final int STEPS = 1 << 15;

  // What takes a driver long to compile, as written in a finished program. No shader in the
  // public collections that were tried passes one.
  public static final int SAMPLES = 256;
  public static final int BRANCHES = 1024;
  public static final int LOOPS = 128;
  public static final int INDEXINGS = 2048;

  /** The steps, each doubled for every loop around it, which is how Mesa's time grows. */
  public static final int NESTED_STEPS = 1 << 20;

  /** The steps that loops may take for one pixel. */
  public static final int LOOP_STEPS = 1 << 20;

  /** The turns that loops may take for one pixel. Mesa silently ends them after 65,535. */
  public static final int LOOP_TURNS = 1 << 14;

  /** The steps that one shader may take in a frame. A GPU that is kept too long is reset. */
  public static final long FRAME_STEPS = 1L << 37;

  private ShaderLimits() {}
}
