package kinora.services.lua.internal.value;

/** Ends a script's run at one of its limits. No Lua code can catch it. */
public final class LimitReached extends RuntimeException {
  public LimitReached(String reason) {
    super(reason, null, false, false);
  }
}
