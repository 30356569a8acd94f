package kinora.services.lua.code;

/** A place to jump to, which the compiler fills in when it gets there. */
public final class Label {
  public int position;

  /** How many local variables are in scope there. */
  public int locals;
}
