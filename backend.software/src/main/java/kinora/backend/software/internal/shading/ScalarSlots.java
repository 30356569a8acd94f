package kinora.backend.software.internal.shading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.shader.internal.code.OpResults;
import kinora.engine.shader.internal.code.ShaderOp;

/** Gives a slot to each number that is the same in all running lanes, and has it computed. */
final class ScalarSlots {
  // The slots of some constants. The first is also the int 0, and false.
  static final int ZERO = 0;
  static final int MINUS_ZERO = 1;
  static final int ONE = 2;
  static final int MINUS_ONE = 3;
  static final int TRUE = 4;

  /** The block's first column and row, as floats. */
  static final int LEFT = 5;

  static final int TOP = 6;

  final List<BlockStep> prologue = new ArrayList<>();

  private final List<BlockStep> steps;
  private final Map<Integer, Integer> constants = new HashMap<>();

  /** The slots that are known before any draw, and those that are known before any block. */
  private final BitSet constant = new BitSet();

  private final BitSet steady = new BitSet();
  private int[] bits = new int[16];
  private int count;

  /** Takes the list to which the steps of each block are added. */
  ScalarSlots(List<BlockStep> steps) {
    this.steps = steps;
    for (float number : new float[] {0, -0f, 1, -1}) {
      constant(Float.floatToRawIntBits(number));
    }
    constant(1);
    reserve(2);
  }

  int constant(int value) {
    Integer slot = constants.get(value);
    if (slot == null) {
      slot = table(new int[] {value});
      constants.put(value, slot);
    }
    return slot;
  }

  /** Returns the first of the slots of some constants. */
  int table(int[] values) {
    int first = reserve(values.length);
    System.arraycopy(values, 0, bits, first, values.length);
    constant.set(first, count);
    steady.set(first, count);
    return first;
  }

  /** Returns the first of some new slots, which the caller's steps set. */
  int reserve(int slots) {
    count += slots;
    if (count > bits.length) {
      bits = Arrays.copyOf(bits, 2 * count);
    }
    return count - slots;
  }

  int op(ShaderOp op, int a, int b) {
    return op(op, a, b, ZERO);
  }

  int op(ShaderOp op, int a, int b, int c) {
    if (constant.get(a) && constant.get(b) && constant.get(c)) {
      return constant(OpResults.of(op, bits[a], bits[b], bits[c]));
    }
    int slot = reserve(1);
    steady.set(slot, steady.get(a) && steady.get(b) && steady.get(c));
    add(
        slot,
        slot,
        m -> m.scalars[slot] = OpResults.of(op, m.scalars[a], m.scalars[b], m.scalars[c]));
    return slot;
  }

  /** Reads the draw's word at the index in a slot. */
  int word(int index) {
    int slot = reserve(1);
    steady.set(slot, steady.get(index));
    add(slot, slot, m -> m.scalars[slot] = m.words[m.firstWord + m.scalars[index]]);
    return slot;
  }

  /** Adds a step that depends on two slots: to the prologue if it can, and otherwise here. */
  void add(int one, int other, BlockStep step) {
    (steady.get(one) && steady.get(other) ? prologue : steps).add(step);
  }

  boolean isConstant(int slot) {
    return constant.get(slot);
  }

  /** Returns the slots as they are before any step. It is replaced when more are reserved. */
  int[] bits() {
    return bits;
  }
}
