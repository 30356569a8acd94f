package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.github.luben.zstd.Zstd;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.map.MapLayer;
import kinora.engine.assets.map.Tile;
import kinora.engine.assets.map.TileGrid;
import kinora.engine.assets.map.TileMap;
import kinora.engine.assets.map.TiledMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a map costs follows what a game asks of it, and a small file cannot fill the heap. */
class MapGrowthTest {
  @TempDir Path folder;

  private TiledMap load(String attributes, String content) {
    String text =
        "<map orientation='orthogonal' tilewidth='8' tileheight='8' "
            + attributes
            + ">"
            + content
            + "</map>";
    try (AssetScope assets = new Fixture(folder).with("one.tmx", text).open()) {
      return assets.load("one.tmx", TiledMap.DECODER);
    }
  }

  private TiledMap load(String content) {
    return load("width='1' height='1'", content);
  }

  private static String times(int count, IntFunction<String> part) {
    return String.join("", IntStream.rangeClosed(1, count).mapToObj(part).toList());
  }

  @Test
  void listsAreMadeOnce() {
    String objects =
        times(50, i -> "<object id='%1$s' name='o%1$s' width='1' height='1'/>".formatted(i));
    TiledMap map = load("<group name='g'><objectgroup>" + objects + "</objectgroup></group>");
    MapLayer group = map.layer("g");
    assertSame(map.objects(), map.objects());
    assertSame(group.objects(), group.objects());
    assertSame(group.colliders(), group.colliders());
    assertEquals(Optional.of(map.object("o50")), map.objectById(50));
    assertEquals(50, group.colliders().size());
  }

  @Test
  void aMapKeepsOnlyTheTilesThatAreInIt() {
    Image image = Fixture.solid(1, 1, -1);
    TileMap map = TileMap.of(TileGrid.orthogonal(1, 1), 8, 1);
    List<Optional<Tile>> expected = new ArrayList<>(Collections.nCopies(8, Optional.empty()));
    var random = new SplittableRandom(1);
    for (int i = 0; i < 2000; i++) {
      int column = random.nextInt(8);
      Optional<Tile> tile =
          random.nextBoolean() ? Optional.of(Tile.of(image)) : expected.get(random.nextInt(8));
      TileMap edited = i % 100 == 0 ? map.copy() : map;
      tile.ifPresentOrElse(each -> edited.set(column, 0, each), () -> edited.clear(column, 0));
      expected.set(column, tile);
      map = edited;
      assertEquals(expected, IntStream.range(0, 8).mapToObj(x -> edited.tile(x, 0)).toList());
    }
    List<Tile> asked = new ArrayList<>();
    map.colliders(asked::add);
    assertEquals(expected.stream().flatMap(Optional::stream).distinct().count(), asked.size());
  }

  @Test
  void objectsShareTheirTemplatesProperties() {
    String properties = times(2000, i -> "<property name='p%1$s' value='%1$s'/>".formatted(i));
    new Fixture(folder)
        .with(
            "t.tx",
            "<template><object><properties>" + properties + "</properties></object></template>");
    TiledMap map =
        load("<objectgroup>" + "<object template='t.tx'/>".repeat(2000) + "</objectgroup>");
    assertTrue(
        map.objects().stream().allMatch(object -> object.properties().text("p7").equals("7")));
  }

  /** Returns layers of one column, which take 8 MiB each if they are full. */
  private static String columns(int count, int gid) {
    var cells = ByteBuffer.allocate(4 * 65_536).order(ByteOrder.LITTLE_ENDIAN);
    while (cells.hasRemaining()) {
      cells.putInt(gid);
    }
    return "<group><layer width='1' height='65536'><data encoding='base64' compression='zstd'>%s</data></layer></group>"
        .formatted(Base64.getEncoder().encodeToString(Zstd.compress(cells.array())))
        .repeat(count);
  }

  @Test
  void cellsThatCannotFitAreRefusedBeforeAnyIsStoredAndEmptyOnesTakeNothing() {
    // Storing the first cell would find that its tile is in no tileset.
    refused(() -> load(columns(33, 1)), "the map, written out, is past the limit of 256 MiB");
    assertEquals(33, load(columns(33, 0)).layers().size());
  }

  @Test
  void whatAFileMultipliesIsCounted() {
    new Fixture(folder)
        .with(
            "t.tx",
            "<template><object><text>" + "a".repeat(1_100_000) + "</text></object></template>");
    refused(
        () -> load("<objectgroup><object template='t.tx'/></objectgroup>"),
        "objects[0]",
        "256 MiB");
    String polygon =
        "<objectgroup><object><polygon points='"
            + "0,0 ".repeat(340_000)
            + "'/></object></objectgroup>";
    refused(() -> load(polygon), "polygon", "limit of 1000000");
  }
}
