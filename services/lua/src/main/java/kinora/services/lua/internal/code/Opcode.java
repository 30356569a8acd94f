package kinora.services.lua.internal.code;

/**
 * What an {@link Instruction} does. {@code a} is a register, and {@code b}, {@code c} and {@code d}
 * are operands. "The values" are {@code count} registers, followed, if the instruction is {@code
 * open}, by all that the call or {@code ...} before it gave.
 */
public enum Opcode {
  /** {@code a = b}. */
  MOVE,
  /** Sets {@code count} registers from {@code a} to nil. */
  CLEAR,
  /** Sets upvalue number {@code a} to {@code b}. */
  SET_UPVALUE,
  /** {@code a = b[c]}. */
  GET,
  /** {@code b[c] = d}. */
  SET,
  /** {@code a, a + 1 = b[c], b}. */
  METHOD,
  /** Makes a table with room for {@code count} items and {@code extra} other keys. */
  NEW_TABLE,
  /** Puts the values after {@code a} into that table, from index {@code extra}. */
  SET_ITEMS,
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  MODULO,
  POWER,
  NEGATE,
  NOT,
  LENGTH,
  /** Joins {@code operands} into {@code a}. */
  CONCAT,
  /** Like the next two: jumps if the result is {@code sense}, or else stores whether it is. */
  EQUAL,
  LESS,
  LESS_OR_EQUAL,
  /** Jumps if the truth of {@code b} is {@code sense}, and then stores it in any {@code a}. */
  TEST,
  /** Jumps, and closes the variables that are out of scope at the target. */
  JUMP,
  /** Calls {@code a} with the values after it, and keeps {@code extra} results from {@code a}. */
  CALL,
  /** Calls in place of the running function. A {@link #RETURN} follows, for library functions. */
  TAIL_CALL,
  /** Returns the values from {@code a}. */
  RETURN,
  /** Keeps {@code extra} of the function's own further arguments from {@code a}. */
  VARARGS,
  /** Makes a function of the running one's child number {@code extra}. */
  CLOSURE,
  /** Checks the start, limit and step from {@code a}, and jumps to the {@link #FOR_STEP}. */
  FOR_START,
  /** Steps, and jumps back with the variable in {@code a + 3} unless past the limit. */
  FOR_STEP,
  /** Calls the iterator in {@code a}, and jumps back with {@code extra} variables unless done. */
  FOR_CALL
}
