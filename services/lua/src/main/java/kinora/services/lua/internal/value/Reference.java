package kinora.services.lua.internal.value;

/** A table or a function: a value that equals only itself. */
public abstract class Reference extends Counted {
  /** Stands in for an address, in hashes and in {@code tostring}. */
  final long id;

  protected Reference(Meter meter) {
    id = meter.nextId();
  }

  @Override
  public final String toString() {
    String digits = Long.toHexString(id);
    return Types.name(this) + ": 0x" + "0".repeat(Math.max(0, 8 - digits.length())) + digits;
  }
}
