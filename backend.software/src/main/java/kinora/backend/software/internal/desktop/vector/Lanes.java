package kinora.backend.software.internal.desktop.vector;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;
import kinora.backend.software.internal.kernel.Kernels;

/** The vector width that the kernels use, and their tables. */
final class Lanes {
  static final VectorSpecies<Integer> INTS =
      IntVector.SPECIES_PREFERRED.length() > Kernels.LANES
          ? IntVector.SPECIES_512
          : IntVector.SPECIES_PREFERRED;

  static final VectorSpecies<Float> FLOATS =
      FloatVector.SPECIES_PREFERRED.withShape(INTS.vectorShape());

  /** Two pixels side by side. */
  static final VectorSpecies<Integer> PAIR = IntVector.SPECIES_64;

  /**
   * Whether the compiler works out the type of a vector by itself. JDK 17's goes by what it has
   * seen in the API's shared methods, so it needs to have seen enough, and no second width.
   */
  static final boolean INFERS_TYPES = Runtime.version().feature() >= 25;

  /** The pixels in one vector. */
  static final int STEP = INTS.length();

  /** The low byte of each 16-bit lane. */
  static final short BYTE = 0xFF;

  static final short HALF = 0x80;

  // The same as vectors. Given a number, the compiler fills a register anew at every use.
  static final ShortVector BYTES = ShortVector.broadcast(INTS.withLanes(short.class), BYTE);
  static final ShortVector HALVES = BYTES.broadcast(HALF);
  static final ShortVector HIGH_BYTES = BYTES.broadcast((short) ~BYTE);

  /** All ones and then all zeros. A load from it masks a row's end faster than a VectorMask. */
  static final int[] KEEP = new int[2 * STEP];

  /** The column of each lane, in 256ths of a pixel. */
  static final int[] COLUMNS = new int[STEP];

  /** Every second lane. */
  static final VectorMask<Integer> ODD = VectorMask.fromLong(INTS, 0xAAAA);

  /**
   * Eight, and never assigned again. Given a constant, the compiler fills a register anew for every
   * shift of 16-bit lanes, often inside the loop. A variable gets one register for them all.
   */
  static int byteBits = Byte.SIZE;

  static {
    Arrays.fill(KEEP, 0, STEP, -1);
    for (int lane = 0; lane < STEP; lane++) {
      COLUMNS[lane] = lane << 8;
    }
  }

  private Lanes() {}
}
