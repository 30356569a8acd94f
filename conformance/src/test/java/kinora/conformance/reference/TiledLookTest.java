package kinora.conformance.reference;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinora.conformance.process.Child;
import kinora.conformance.process.Jvm;
import kinora.conformance.scene.Difference;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.assets.Png;
import kinora.engine.assets.map.MapLayer;
import kinora.engine.assets.map.MapWorld;
import kinora.engine.assets.map.TiledMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Maps look as Tiled's own {@code tmxrasterizer} draws them. */
class TiledLookTest {
  private static final Difference ROUNDING = new Difference(1, 3, 3, 0);

  /** An object that lies exactly between two pixels may round to the other one. */
  private static final Difference HALF_PIXELS = new Difference(0.5, 120, 255, 0);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "orthogonal, 32, renderorder=right-down",
    "orthogonal, 16, renderorder=left-up",
    "isometric, 16, infinite=0",
    "staggered, 16, staggeraxis=y staggerindex=odd",
    "staggered, 16, staggeraxis=x staggerindex=even",
    "staggered, 17, staggeraxis=y staggerindex=even",
    "hexagonal, 32, staggeraxis=y staggerindex=even hexsidelength=16",
    "hexagonal, 28, staggeraxis=x staggerindex=odd hexsidelength=14"
  })
  void everyOrientationWithEveryFlip(String orientation, int height, String settings)
      throws IOException {
    writeSheet();
    String attributes =
        ("orientation=" + orientation + " " + settings).replaceAll("=(\\S+)", "=\"$1\"");
    // On a hexagonal map the diagonal bit is a turn of 60 degrees, which resamples.
    int flips = orientation.equals("hexagonal") ? 0b110 : 0b111;
    Path map = folder.resolve("map.tmx");
    String text =
        """
      <map version="1.8" width="7" height="6" tilewidth="32" tileheight="%s" %s>
       <tileset firstgid="1" name="sheet" tilewidth="32" tileheight="32" margin="1" spacing="2"
                tilecount="4" columns="2"><image source="sheet.png" width="68" height="68"/></tileset>
       <layer name="ground" width="7" height="6"><data encoding="csv">%s</data></layer>
       <group name="raised" opacity="0.5">
        <layer name="top" width="7" height="6" tintcolor="#80ffc0"><data encoding="csv">%s</data></layer>
       </group>
      </map>"""
            .formatted(height, attributes, cells(1, flips), cells(5, flips));
    Files.writeString(map, text);
    compare(orientation + "-" + settings.replaceAll("\\w+=| ", ""), map, ROUNDING);
  }

  @ParameterizedTest
  @CsvSource({
    "orthogonal, unspecified",
    "orthogonal, topright",
    "isometric, unspecified",
    "isometric, left"
  })
  void objectsAndImagesAreAlignedOffsetAndRepeated(String orientation, String alignment)
      throws IOException {
    writeSheet();
    Png.write(
        Image.ofArgb(1, 3, new int[] {0xFF203040, 0xFFFF00FF, 0xFF808000}),
        folder.resolve("strip.png"));
    String text =
        """
      <map version="1.8" orientation="%s" width="70" height="4" tilewidth="16" tileheight="16">
       <tileset firstgid="1" name="sheet" tilewidth="32" tileheight="32" margin="1" spacing="2" objectalignment="%s">
        <tileoffset x="3" y="-5"/><image source="sheet.png"/></tileset>
       <imagelayer name="sky" repeatx="1"><image source="strip.png" trans="ff00ff"/></imagelayer>
       <objectgroup name="things" tintcolor="#ffc080">
        <object gid="1" x="80" y="40" width="64" height="32"/>
        <object gid="2147483650" x="200" y="20" rotation="90"/>
       </objectgroup>
      </map>"""
            .formatted(orientation, alignment);
    compare(
        orientation + "-" + alignment,
        Files.writeString(folder.resolve("map.tmx"), text),
        ROUNDING);
  }

  /** Returns a map with its tileset and an image layer, around a layer's data. */
  private static String plainMap(String orientation, int columns, int rows, String data) {
    return """
      <map version="1.8" orientation="%1$s" width="%2$s" height="%3$s" tilewidth="32" tileheight="16">
       <tileset firstgid="1" name="sheet" tilewidth="32" tileheight="32" margin="1" spacing="2">
        <image source="sheet.png"/></tileset>
       <imagelayer name="back" offsetx="20" offsety="10"><image source="sheet.png"/></imagelayer>
       <layer name="ground" width="%2$s" height="%3$s">%4$s</layer>
       <objectgroup name="things"><object gid="2" x="60" y="50" width="32" height="32"/></objectgroup>
      </map>"""
        .formatted(orientation, columns, rows, data);
  }

  @Test
  void aWorldOfListedAndMatchedMaps() throws IOException {
    writeSheet();
    String data = "<data encoding='csv'>" + cells(2, 0b111) + "</data>";
    Files.writeString(folder.resolve("hill.tmx"), plainMap("isometric", 7, 6, data));
    for (String name : List.of("room_-1_0", "room_0_0", "room_0_01")) {
      Files.writeString(folder.resolve(name + ".tmx"), plainMap("orthogonal", 7, 6, data));
    }
    Path file =
        Files.writeString(
            folder.resolve("all.world"),
            """
            {"type": "world", "maps": [{"fileName": "hill.tmx", "x": -230, "y": 70}],
             "patterns": [{"regexp": "room_(-?\\\\d+)_0*(\\\\d+)", "multiplierX": 224, "multiplierY": 96,
               "offsetX": 10, "offsetY": -40}]}""");
    Image reference =
        Reference.drawnBy(folder, List.of("tmxrasterizer", "--no-smoothing", file.toString()));
    try (AssetScope assets = Assets.open(AssetSource.folder(folder))) {
      MapWorld world = assets.load("all.world", MapWorld.DECODER);
      assertLooksLike("world", reference, world.node(0), world.bounds(), ROUNDING);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 19})
  void aMapThatTiledSavesInZstandardHasItsCells(int level) throws IOException {
    Child.assumeInstalled("tiled");
    writeSheet();
    int[] ids = new Random(level).ints(200 * 200, 0, 12).map(id -> id < 5 ? id : 0).toArray();
    // Tiled saves a map in the format of the last layer that it has read, which here has no cells.
    String data =
        "<data encoding='csv'>%s</data></layer><layer width='0' height='0'><data encoding='base64' compression='zstd'/>"
            .formatted(Arrays.toString(ids).replaceAll("[\\[\\] ]", ""));
    String text = plainMap("orthogonal", 200, 200, data);
    Path map = folder.resolve("map.tmx");
    Files.writeString(map, text.replace("<map ", "<map compressionlevel='" + level + "' "));
    Path saved = folder.resolve("saved.tmx");
    var settings = Map.of("QT_QPA_PLATFORM", "offscreen", "XDG_CONFIG_HOME", folder.toString());
    try (Child tiled =
        Child.start(
            settings, List.of("tiled", "--export-map", "tmx", map.toString(), saved.toString()))) {
      tiled.awaitSuccess();
    }
    String written =
        Files.readString(saved).replaceAll("(?s)<layer [^>]*width=\"0\".*?</layer>", "");
    assertTrue(written.contains("compression=\"zstd\""), "Tiled chose another format");
    Files.writeString(saved, written);
    try (AssetScope assets = Assets.open(AssetSource.folder(folder))) {
      MapLayer ground = assets.load("saved.tmx", TiledMap.DECODER).layer("ground");
      int[] read = new int[ids.length];
      Arrays.setAll(read, i -> ground.tile(i % 200, i / 200).map(tile -> tile.id() + 1).orElse(0));
      assertArrayEquals(ids, read);
    }
  }

  private void writeSheet() throws IOException {
    int[] sheet = new int[68 * 68];
    Arrays.setAll(sheet, i -> pixel(i % 68, i / 68));
    Png.write(Image.ofArgb(68, 68, sheet), folder.resolve("sheet.png"));
  }

  /** Each tile is an F of its own colour, so that a wrong tile, flip or order shows. */
  private static int pixel(int column, int row) {
    int x = (column - 1) % 34;
    int y = (row - 1) % 34;
    if (x < 0 || y < 0 || x >= 32 || y >= 32) {
      return 0xFFFF00FF;
    }
    boolean ink = y >= 3 && x >= 4 && (x < 12 || y < 9 || (y >= 14 && y < 20 && x < 24));
    int[] colors = {0xE04020, 0x20A040, 0x2050E0, 0xE0B000};
    return ink ? 0xFF000000 | colors[column / 35 + row / 35 * 2] + (y << 8) : 0;
  }

  private static String cells(int every, int flips) {
    return IntStream.range(0, 42)
        .map(i -> i % every == 0 ? (i & flips) << 29 | (1 + i / 3 % 4) : 0)
        .mapToObj(Integer::toUnsignedString)
        .collect(Collectors.joining(","));
  }

  @Tag("soak")
  @Tag("samples")
  @ParameterizedTest
  @ValueSource(strings = {"csv", "flipped"})
  void theSampleTileLayers(String name) throws IOException {
    compare(name, sample("tiled_" + name + ".tmx"), ROUNDING);
  }

  @Tag("soak")
  @Tag("samples")
  @ParameterizedTest
  @ValueSource(strings = {"sandbox", "sandbox2"})
  void theSampleObjectLayers(String name) throws IOException {
    compare(name, sample("sticker-knight/" + name + ".tmx"), HALF_PIXELS);
  }

  private static Path sample(String name) {
    Path file = Jvm.ROOT.resolve("../shared/data/tiled").resolve(name);
    assumeTrue(Files.exists(file), "no sample file " + file);
    return file;
  }

  /** The rasterizer reads no templates, so it gets a copy of the map with them written out. */
  private Path withoutTemplates(Path map) throws IOException {
    Matcher reference =
        Pattern.compile("(template|source)=\"(.*?)\"").matcher(Files.readString(map));
    var copy = new StringBuilder();
    while (reference.find()) {
      Path file = map.resolveSibling(reference.group(2)).toAbsolutePath();
      String attributes =
          reference.group(1).equals("source")
              ? "source=\"" + file + "\""
              : Files.readString(file).replaceAll("(?s).*<object [^>]*(gid=.*?)/?>.*", "$1");
      reference.appendReplacement(copy, Matcher.quoteReplacement(attributes));
    }
    return Files.writeString(folder.resolve("copy.tmx"), reference.appendTail(copy));
  }

  private void compare(String name, Path file, Difference limit) throws IOException {
    try (AssetScope assets = Assets.open(AssetSource.folder(file.resolveSibling(".")))) {
      TiledMap map = assets.load(file.getFileName().toString(), TiledMap.DECODER);
      List<String> command = new ArrayList<>(List.of("tmxrasterizer", "--no-smoothing"));
      List<Node> layers = new ArrayList<>();
      for (MapLayer layer : map.layers()) {
        // Tiled would draw the outlines of plain shapes.
        if (layer.objects().stream().anyMatch(object -> object.tile().isEmpty())) {
          command.addAll(List.of("--hide-layer", layer.name()));
        } else if (layer.isVisible()) {
          layers.add(layer.node(0));
        }
      }
      command.add(withoutTemplates(file).toString());
      Image reference = Reference.drawnBy(folder, command);
      assertLooksLike(name, reference, Node.group(layers), map.bounds(), limit);
    }
  }

  private static void assertLooksLike(
      String name, Image reference, Node node, Rect box, Difference limit) throws IOException {
    assertEquals(
        List.of(reference.width(), reference.height()),
        List.of((int) box.width(), (int) box.height()));
    Node moved = node.translated(-box.minX(), -box.maxY()).filtered(Filter.NEAREST);
    Reference.assertLooksLike(name, reference, moved, limit);
  }
}
