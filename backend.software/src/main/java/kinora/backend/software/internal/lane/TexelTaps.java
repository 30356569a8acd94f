package kinora.backend.software.internal.lane;

/** For one axis of a texture, the two texels that each sample lies between. */
public final class TexelTaps {
  /** Their share of an index into the bitmap. */
  public final int[] first = new int[LaneScratch.SIZE];

  public final int[] second = new int[LaneScratch.SIZE];

  /** How far the sample is from the first to the second. */
  public final float[] part = new float[LaneScratch.SIZE];

  /** What is added to a coordinate before it is rounded down. */
  public float bias;

  public int size = 1;

  /** The size if the texture repeats, and otherwise 0. */
  public int period;

  /** The share of the first texel, and what each further one adds. */
  public int origin;

  public int step;
}
