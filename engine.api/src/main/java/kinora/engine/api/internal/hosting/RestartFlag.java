package kinora.engine.api.internal.hosting;

/** Remembers, for each thread, that a restart was asked for, in case the signal gets caught. */
public final class RestartFlag {
  private static final ThreadLocal<RestartFlag> FLAGS = ThreadLocal.withInitial(RestartFlag::new);

  private boolean raised;

  private RestartFlag() {}

  public static RestartFlag ofThisThread() {
    return FLAGS.get();
  }

  public void raise() {
    raised = true;
  }

  /** Lowers the flag and returns whether it was raised. */
  public boolean take() {
    boolean was = raised;
    raised = false;
    return was;
  }
}
