package kinora.services.lua.internal.value;

/**
 * Counts one script's work, in instructions, and what it allocates. Whatever takes time or memory
 * in proportion to its input pays here before it starts, or as it goes.
 */
public final class Meter {
  public static final int BYTES_PER_INSTRUCTION = 16;
  private static final int VALUES_PER_INSTRUCTION = 4;

  /** The size of a place in a list, with the boxed number that may be in it. */
  public static final int VALUE_SIZE = 24;

  private final Memory memory;
  private final Memory.Holder holder;
  private long budget;
  private long left;
  private long held;
  private long lastId;

  /**
   * Makes a meter with an empty budget.
   *
   * @param lastId the number after which its tables and functions are numbered
   */
  public Meter(Memory memory, Memory.Holder holder, long lastId) {
    this.memory = memory;
    this.holder = holder;
    this.lastId = lastId;
  }

  public void setBudget(long instructions, long alreadySpent) {
    budget = instructions;
    left = instructions - alreadySpent;
    held = 0;
  }

  public long spent() {
    return budget - left;
  }

  public void charge(long instructions) {
    left -= instructions;
    if (left < 0) {
      throw exhausted();
    }
  }

  private LimitReached exhausted() {
    return new LimitReached("stopped after " + budget + " instructions; is there an endless loop?");
  }

  /** Counts work that must not be left half done. The next charge stops the script, if need be. */
  public void owe(long instructions) {
    left -= instructions;
  }

  public void chargeBytes(long bytes) {
    charge(bytes / BYTES_PER_INSTRUCTION);
  }

  /** Pays for copying a list of values. */
  public void chargeValues(long values) {
    charge(values / VALUES_PER_INSTRUCTION);
  }

  /** Counts memory that is about to be allocated. */
  public void reserve(long bytes) {
    if (memory.add(bytes, held)) {
      memory.enforce(holder, held + bytes);
    }
  }

  /** Counts memory that was just added to something that the script can reach. */
  public void grew(long bytes) {
    if (memory.add(bytes, held)) {
      memory.enforce(holder, held);
    }
  }

  /** Counts working memory, which no census can see, until the running function returns. */
  public void hold(long bytes) {
    held += bytes;
    grew(0);
  }

  public long held() {
    return held;
  }

  /** Gives back the working memory that was taken since {@link #held} had this value. */
  public void releaseTo(long earlier) {
    held = earlier;
  }

  /** Pays for a string, and returns the array to fill. */
  public byte[] newBytes(long length) {
    chargeBytes(length);
    reserve(LuaString.OVERHEAD + length);
    return new byte[(int) length];
  }

  /** Makes a string of one byte for each character. */
  public LuaString text(String chars) {
    chargeBytes(chars.length());
    reserve((long) LuaString.OVERHEAD + chars.length());
    return LuaString.ofChars(chars);
  }

  long nextId() {
    return ++lastId;
  }
}
