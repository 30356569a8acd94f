package kinora.bench.paths;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.core.path.PathGrid;
import kinora.engine.core.random.Rng;

/**
 * A map in the Moving AI format, and the searches to make on it.
 *
 * @param costs row by row
 */
public record Scenarios(int width, int height, List<Double> costs, List<Query> queries) {
  /** The side of a patch of ground of one cost. */
  private static final int PATCH = 4;

  /** A search, and its length where every cell costs 1. */
  record Query(int fromX, int fromY, int toX, int toY, double length) {}

  /** Returns the folder of the maps, which are no part of the project. */
  public static Path folder() {
    String named = System.getenv("KINORA_MAPS");
    return named != null
        ? Path.of(named)
        : Path.of(System.getProperty("kinora.bench.root", ""), "../shared/data/paths");
  }

  /** Reads a map and every so many of its scenarios, giving its ground costs from 1 to the most. */
  static Scenarios read(String map, int stride, int mostCost) throws IOException {
    Path folder = folder();
    List<String> rows = Files.readAllLines(folder.resolve(map + ".map")).stream().skip(4).toList();
    int width = rows.get(0).length();
    int[] patches = Rng.seeded(1).ints((long) width * rows.size(), 1, mostCost + 1).toArray();
    List<Double> costs =
        IntStream.range(0, width * rows.size())
            .mapToObj(
                i ->
                    rows.get(i / width).charAt(i % width) == '.'
                        ? patches[i / width / PATCH * width + i % width / PATCH]
                        : PathGrid.BLOCKED)
            .toList();
    List<String> lines = Files.readAllLines(folder.resolve(map + ".map.scen"));
    List<Query> queries =
        IntStream.iterate(1, i -> i < lines.size(), i -> i + stride)
            .mapToObj(i -> query(lines.get(i).split("\t", -1)))
            .toList();
    return new Scenarios(width, rows.size(), costs, queries);
  }

  double cost(int x, int y) {
    boolean inside = x >= 0 && x < width && y >= 0 && y < height;
    return inside ? costs.get(y * width + x) : PathGrid.BLOCKED;
  }

  private static Query query(String[] words) {
    int[] ends = IntStream.range(4, 8).map(at -> Integer.parseInt(words[at])).toArray();
    return new Query(ends[0], ends[1], ends[2], ends[3], Double.parseDouble(words[8]));
  }
}
