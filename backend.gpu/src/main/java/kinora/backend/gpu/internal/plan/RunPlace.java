package kinora.backend.gpu.internal.plan;

/** Where the shaders find a run of a list's table, in vectors of four ints. It is reused. */
public final class RunPlace {
  // Where each of the list's arrays would start, from the first int that the frame has borrowed.
  public int placements;
  public int looks;
  public int strips;

  /** Where the place of the list's bitmap 0 would lie among the tiles. */
  public int bitmaps;
}
