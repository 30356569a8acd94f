package kinora.bench.assets;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.assets.map.TiledMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * Finding the last object of a map of 20,000 by its id, by its name and through its layer. The peer
 * is a map of 20.
 */
@State(Scope.Thread)
public class MapLookupBench {
  private record Level(TiledMap map, int lastId, String lastName) {
    static Level of(int count) {
      String objects =
          IntStream.rangeClosed(1, count)
              .mapToObj(id -> "<object id='" + id + "' name='door" + id + "'/>")
              .collect(Collectors.joining());
      try {
        Path folder = Files.createTempDirectory("kinora-bench");
        Path file = folder.resolve("map.tmx");
        Files.writeString(
            file,
            "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
                + "<group name='all'><objectgroup>"
                + objects
                + "</objectgroup></group></map>");
        try (AssetScope assets = Assets.open(AssetSource.folder(folder))) {
          return new Level(assets.load("map.tmx", TiledMap.DECODER), count, "door" + count);
        } finally {
          Files.delete(file);
          Files.delete(folder);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    int find() {
      return map.objectById(lastId).orElseThrow().id()
          + map.object(lastName).id()
          + map.layer("all").objects().get(lastId - 1).id();
    }
  }

  private final Level large = Level.of(20_000);
  private final Level small = Level.of(20);

  /** The three lookups in the large map. */
  @Benchmark
  public int kinora() {
    return large.find();
  }

  /** The three lookups in the small map. */
  @Benchmark
  public int small() {
    return small.find();
  }
}
