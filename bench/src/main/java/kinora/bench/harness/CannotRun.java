package kinora.bench.harness;

/** Says why a side must be left out, while the rest of the run goes on. */
public final class CannotRun extends Exception {
  public CannotRun(String reason) {
    super(reason);
  }
}
