package kinora.services.audio.internal.vorbis;

/** What one reading keeps for one channel, from block to block. */
final class VorbisChannel {
  final int[] heights = new int[FloorCurve.MOST_POINTS];
  final float[] spectrum;
  boolean hasFloor;
  boolean hasResidue;

  /** The second half of the last block, and room for that of the next. */
  private float[] tail;

  private float[] spare;

  VorbisChannel(int mostLines) {
    spectrum = new float[mostLines];
    tail = new float[mostLines];
    spare = new float[mostLines];
  }

  /**
   * Turns the spectrum into the samples from the middle of the last block to the middle of this.
   *
   * @param at where the first goes in {@code out}; the next follow by {@code stride}
   */
  void synthesize(
      BlockTransform last, BlockTransform block, float[] scratch, float[] out, int at, int stride) {
    block.invert(spectrum, spare, scratch);
    float[] slope = last.lines < block.lines ? last.slope : block.slope;
    int overlap = slope.length;
    int before = (last.lines - overlap) / 2;
    int after = (block.lines - overlap) / 2;
    int to = at;
    for (int i = 0; i < before; i++, to += stride) {
      out[to] = tail[i];
    }
    for (int i = 0; i < overlap; i++, to += stride) {
      out[to] = tail[before + i] * slope[overlap - 1 - i] + spectrum[after + i] * slope[i];
    }
    for (int i = after + overlap; i < block.lines; i++, to += stride) {
      out[to] = spectrum[i];
    }
    float[] used = tail;
    tail = spare;
    spare = used;
  }
}
