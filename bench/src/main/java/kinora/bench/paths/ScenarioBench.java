package kinora.bench.paths;

import java.io.IOException;
import kinora.bench.paths.Scenarios.Query;
import kinora.engine.core.path.Neighbors;
import kinora.engine.core.path.PathGrid;
import kinora.engine.core.path.PathSearch;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * A map's scenarios one after another: all of the arena's, and every sixteenth of the maze's. With
 * costs, the open ground is in patches of 4 x 4 cells that cost from 1 to 4.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the setup first.
public class ScenarioBench {
  @Param({"uniform.arena", "uniform.maze", "costs.arena", "costs.maze"})
  public String name = "";

  private Query[] queries;
  private PathSearch search;
  private GdxGrid peer;

  /** Checks that both sides find paths of the same cost, which is the known one if there is one. */
  @Setup
  public void compare() throws IOException {
    boolean maze = name.endsWith("maze");
    boolean uniform = name.startsWith("uniform");
    var map = Scenarios.read(maze ? "maze512-32-9" : "arena", maze ? 16 : 1, uniform ? 1 : 4);
    queries = map.queries().toArray(Query[]::new);
    search = PathSearch.on(PathGrid.of(map.width(), map.height(), Neighbors.EIGHT, map::cost));
    peer = new GdxGrid(map);
    for (Query query : queries) {
      search.find(query.fromX(), query.fromY(), query.toX(), query.toY());
      peer.find(query);
      double expected = uniform ? query.length() : search.cost();
      if (!(Math.abs(search.cost() - expected) + Math.abs(peer.cost() - expected)
          < 1e-4 * expected)) {
        throw new IllegalStateException(query + " costs " + search.cost() + " and " + peer.cost());
      }
    }
  }

  @Benchmark
  public int kinora() {
    int cells = 0;
    for (Query query : queries) {
      search.find(query.fromX(), query.fromY(), query.toX(), query.toY());
      cells += search.size();
    }
    return cells;
  }

  @Benchmark
  public int gdxAi() {
    int cells = 0;
    for (Query query : queries) {
      cells += peer.find(query) + 1;
    }
    return cells;
  }
}
