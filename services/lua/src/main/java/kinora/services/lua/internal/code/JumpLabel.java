package kinora.services.lua.internal.code;

/** A place to jump to, which the compiler fills in when it gets there. */
public final class JumpLabel {
  public int position;

  /** How many local variables are in scope there. */
  public int locals;
}
