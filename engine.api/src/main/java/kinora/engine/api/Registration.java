package kinora.engine.api;

/** The way to take back something that was registered. */
@FunctionalInterface
public interface Registration {
  /** Takes it back. A second call does nothing. */
  void remove();
}
