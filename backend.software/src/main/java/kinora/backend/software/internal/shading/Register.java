package kinora.backend.software.internal.shading;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A number for each lane. Those that are needed at different steps share an array. */
final class Register {
  /** The first and last steps at which it is needed. A permanent one has none. */
  int first = -1;

  int last = -1;

  /** The steps that set it, in order, if it is a variable's. */
  final List<Integer> stores = new ArrayList<>(0);

  /** The variable's register that is read in its place, having been found not to change. */
  @Nullable Register original;

  float[] lanes;

  Register() {
    this(new float[0]);
  }

  /** Makes a permanent one. */
  Register(float[] lanes) {
    this.lanes = lanes;
  }

  boolean isPermanent() {
    return first < 0 && lanes.length > 0;
  }

  float[] array() {
    return original == null ? lanes : original.lanes;
  }
}
