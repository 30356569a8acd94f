package kinora.engine.shader.internal.code;

/**
 * The places of the words with which every draw starts. The uniforms follow. All are floats.
 *
 * <p>A map is six numbers, which take x and y to {@code m0*x + m1*y + m2} and {@code m3*x + m4*y +
 * m5}. An edge is four, which give the point (u, v) the cover {@code clamp(e0 - e1*|u - 0.5|) *
 * clamp(e2 - e3*|v - 0.5|)}.
 */
public final class DrawWords {
  /** The map from the pixel to uv. */
  public static final int UV = 0;

  /** The map from the pixel to {@code gl_FragCoord}. */
  public static final int FRAG_COORD = 6;

  /** The two numbers of {@code nodeSize}. */
  public static final int NODE_SIZE = 12;

  public static final int OPACITY = 14;

  /** Not 0 if {@link #EDGE} applies. Otherwise the whole extent is covered. */
  public static final int SMOOTHED = 15;

  public static final int EDGE = 16;

  /** The map from uv to the texels of the sampler {@code source}. */
  public static final int SOURCE_MAP = 20;

  /** The edge outside which that sampler is transparent. */
  public static final int SOURCE_EDGE = 26;

  /** The straight red, green, blue and alpha that multiply its samples. */
  public static final int SOURCE_TINT = 30;

  /** The red, green and blue that are then added. */
  public static final int SOURCE_ADDED = 34;

  /** The words before the uniforms. */
  public static final int COUNT = 40;

  private DrawWords() {}
}
