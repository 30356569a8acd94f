package kinora.bench.paths;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.GraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import kinora.engine.core.path.PathGrid;

/** A map as gdx-ai's graph, with each connection and its cost made beforehand. */
final class GdxGrid implements IndexedGraph<GdxGrid.Tile>, Heuristic<GdxGrid.Tile> {
  private static final float DIAGONAL = (float) Math.sqrt(2);

  private final int width;
  private final Tile[] tiles;
  private final IndexedAStarPathFinder<Tile> finder;
  private final GraphPath<Connection<Tile>> path = new DefaultGraphPath<>();

  record Tile(int index, int x, int y, Array<Connection<Tile>> exits) {}

  private record Step(Tile getFromNode, Tile getToNode, float getCost)
      implements Connection<Tile> {}

  GdxGrid(Scenarios map) {
    width = map.width();
    tiles = new Tile[width * map.height()];
    for (int i = 0; i < tiles.length; i++) {
      tiles[i] = new Tile(i, i % width, i / width, new Array<>(8));
    }
    for (Tile from : tiles) {
      for (int y = from.y - 1; y <= from.y + 1; y++) {
        for (int x = from.x - 1; x <= from.x + 1; x++) {
          double cost = map.cost(x, y);
          if (cost + map.cost(x, from.y) + map.cost(from.x, y) != PathGrid.BLOCKED
              && (x != from.x || y != from.y)) {
            float length = x != from.x && y != from.y ? DIAGONAL : 1;
            from.exits.add(new Step(from, tiles[y * width + x], (float) cost * length));
          }
        }
      }
    }
    finder = new IndexedAStarPathFinder<>(this);
  }

  /** Searches, and returns the number of steps. */
  int find(Scenarios.Query query) {
    path.clear();
    Tile from = tiles[query.fromY() * width + query.fromX()];
    finder.searchConnectionPath(from, tiles[query.toY() * width + query.toX()], this, path);
    return path.getCount();
  }

  /** Returns what the last path costs. */
  double cost() {
    double sum = 0;
    for (Connection<Tile> step : path) {
      sum += step.getCost();
    }
    return sum;
  }

  @Override
  public float estimate(Tile from, Tile to) {
    int dx = Math.abs(to.x - from.x);
    int dy = Math.abs(to.y - from.y);
    return Math.abs(dx - dy) + DIAGONAL * Math.min(dx, dy);
  }

  @Override
  public Array<Connection<Tile>> getConnections(Tile tile) {
    return tile.exits;
  }

  @Override
  public int getIndex(Tile tile) {
    return tile.index;
  }

  @Override
  public int getNodeCount() {
    return tiles.length;
  }
}
