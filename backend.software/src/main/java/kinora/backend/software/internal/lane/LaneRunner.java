package kinora.backend.software.internal.lane;

/** Runs kernels for one thread. */
public interface LaneRunner {
  /** Runs one over whole rows of lanes, from one up to a later one. */
  void run(LaneCall call, int from, int to);
}
