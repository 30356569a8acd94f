package kinora.backend.software.internal.desktop.vector;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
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

  /** Whether to use {@link #PAIR}. A second width makes JDK 17 box the vectors of every kernel. */
  static final boolean PAIRED = Runtime.version().feature() >= 25;

  /** The pixels in one vector. */
  static final int STEP = INTS.length();

  /** The low byte of each 16-bit lane. */
  static final short BYTE = 0xFF;

  static final short HALF = 0x80;

  /** All ones and then all zeros. A load from it masks a row's end faster than a VectorMask. */
  static final int[] KEEP = new int[2 * STEP];

  /** The column of each lane, in 256ths of a pixel. */
  static final int[] COLUMNS = new int[STEP];

  /** All ones in every second lane. */
  static final int[] ODD = new int[STEP];

  /**
   * Eight, and never assigned again. Given a constant, the compiler fills a register anew for every
   * shift of 16-bit lanes, often inside the loop. A variable gets one register for them all.
   */
  static int byteBits = Byte.SIZE;

  static {
    Arrays.setAll(ODD, lane -> -(lane & 1));
    Arrays.fill(KEEP, 0, STEP, -1);
    Arrays.setAll(COLUMNS, lane -> lane << 8);
  }

  private Lanes() {}
}
