package kinora.bench.harness;

import java.io.IOException;
import java.util.List;

/** Something to time, of which one run gives one row of the table or several. */
public interface Work {
  List<String> rows();

  /** Returns whether the last release is a peer without being asked for. */
  default boolean isBesideRelease() {
    return true;
  }

  /** Returns how many turns each side has in one round. */
  default int turns(Options.Length length) {
    return length == Options.Length.FULL ? 2 : 1;
  }

  /** Gets a build ready, before anything is timed. */
  default void prepare(Build build) throws IOException, CannotRun {}

  /** Takes one turn on a build. */
  void time(Build build, Trial trial) throws IOException;

  /** Takes one turn for each peer other than the release. */
  default void timePeers(Build ours, Trial trial) throws IOException {}
}
