package kinora.backend.software.internal.shading;

/**
 * What becomes a kernel's operand: a register, and the scalars by which it is changed.
 *
 * @param offset for an int or a bool, the flip
 */
record Term(Register register, int scale, int offset) {
  static Term real(Register register) {
    return new Term(register, ScalarSlots.ONE, ScalarSlots.MINUS_ZERO);
  }

  static Term whole(Register register) {
    return new Term(register, ScalarSlots.ONE, ScalarSlots.ZERO);
  }

  /** Returns whether a float has nothing added. Only minus zero leaves every float as it is. */
  boolean hasNoOffset() {
    return offset == ScalarSlots.MINUS_ZERO;
  }

  /** Returns whether a float is the register's, or its negation. */
  boolean isBare() {
    return hasNoOffset() && (scale == ScalarSlots.ONE || scale == ScalarSlots.MINUS_ONE);
  }
}
