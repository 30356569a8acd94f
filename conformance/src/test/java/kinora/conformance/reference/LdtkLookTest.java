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
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import kinora.conformance.process.Jvm;
import kinora.conformance.scene.Difference;
import kinora.conformance.scene.Stage;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.assets.Png;
import kinora.engine.assets.map.MapLayer;
import kinora.engine.assets.map.MapWorld;
import kinora.engine.assets.map.TileMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Levels look as LDtk's rules say, pixel by pixel, and as the pictures of its samples do. */
class LdtkLookTest {
  private static final int SIDE = 48;
  private static final int BACKGROUND = 0xFF0000FF;

  /** What the picture shows around the level. */
  private static final int MARGIN = 8;

  @TempDir Path folder;

  /** The sheet's colour, which tells the place that it is from. */
  private static int ink(int x, int y) {
    return 0xFF000000 | 8 * x << 16 | 8 * y << 8;
  }

  private MapWorld load(String definition, String level, String layer) throws IOException {
    int[] sheet = new int[28 * 20];
    Arrays.setAll(sheet, i -> ink(i % 28, i / 28));
    Png.write(Image.ofArgb(28, 20, sheet), folder.resolve("sheet.png"));
    String project =
        """
        {'jsonVersion': '1.5.3',
         'defs': {'layers': [{'uid': 1, 'identifier': 'Layer', %1$s}],
          'entities': [{'uid': 1, %1$s}],
          'tilesets': [{'uid': 1, 'identifier': 'Sheet', 'relPath': 'sheet.png', 'pxWid': 28,
                        'tileGridSize': 8, 'spacing': 2, 'padding': 1}]},
         'levels': [{'identifier': 'One', 'worldX': 100, 'worldY': -300, 'pxWid': 48, 'pxHei': 48,
          '__bgColor': '#0000FF', %2$s
          'layerInstances': [{'__identifier': 'Layer', 'layerDefUid': 1, %3$s}]}]}"""
            .formatted(definition.isEmpty() ? "'doc': null" : definition, level, layer);
    Files.writeString(folder.resolve("one.ldtk"), project.replace('\'', '"'));
    try (AssetScope assets = Assets.open(AssetSource.folder(folder))) {
      return assets.load("one.ldtk", MapWorld.DECODER);
    }
  }

  /** Returns the pixels of a square of some side in the middle of the level. */
  private static int[] draw(Node node, int side) {
    try (var stage = new Stage(side, side)) {
      Node white = Node.fill(Rect.centered(Point.ORIGIN, side, side), Color.WHITE);
      Node moved = node.translated(-100 - SIDE / 2.0, -300 + SIDE / 2.0);
      return stage.draw("software", white, moved.filtered(Filter.NEAREST)).toArgb();
    }
  }

  /** Checks the level and the white around it, and then a view that holds only a part of it. */
  private static void assertShows(Node node, int tolerance, IntBinaryOperator expected) {
    for (int margin : new int[] {MARGIN, -14}) {
      int side = SIDE + 2 * margin;
      int[] pixels = draw(node, side);
      for (int i = 0; i < pixels.length; i++) {
        int x = i % side - margin;
        int y = i / side - margin;
        int wanted = within(x, y, 0, 0, SIDE, SIDE) ? expected.applyAsInt(x, y) : -1;
        int found = pixels[i];
        assertTrue(
            Difference.worst(wanted, found) <= tolerance,
            () -> "(%s, %s) is %08X, not %08X".formatted(x, y, found, wanted));
      }
    }
  }

  private static boolean within(int x, int y, int left, int top, int width, int height) {
    return x >= left && x < left + width && y >= top && y < top + height;
  }

  private static int mix(int below, int above, double alpha) {
    int mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      double level = (below >> shift & 0xFF) * (1 - alpha) + (above >> shift & 0xFF) * alpha;
      mixed |= (int) Math.round(level) << shift;
    }
    return mixed;
  }

  private record Placed(int x, int y, int id, int flips, double alpha) {
    /** The last column of the sheet's tiles is cut short by a pixel. */
    int over(int below, int atX, int atY) {
      int fromX = 1 + id % 3 * 10 + ((flips & 1) == 0 ? atX - x : 7 - (atX - x));
      int fromY = 1 + id / 3 * 10 + ((flips & 2) == 0 ? atY - y : 7 - (atY - y));
      return within(atX, atY, x, y, 8, 8) && fromX < 28
          ? mix(below, ink(fromX, fromY), 0.8 * alpha)
          : below;
    }

    String json() {
      return "{'px': [%s, %s], 't': %s, 'f': %s, 'a': %s}".formatted(x, y, id, flips, alpha);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 1})
  void stackedTilesArePaintedInTheFilesOrderAndCutAtTheLevelsEdge(int step) throws IOException {
    var random = new Random(step);
    List<Placed> tiles = new ArrayList<>();
    for (int i = 0; i < 120; i++) {
      int x = (random.nextInt(72) - 16) / step * step;
      int y = (random.nextInt(72) - 16) / step * step;
      tiles.add(new Placed(x, y, random.nextInt(6), random.nextInt(4), i % 3 == 0 ? 0.5 : 1));
    }
    MapWorld world =
        load(
            "",
            "",
            """
            '__type': 'AutoLayer', '__gridSize': 8, '__cWid': 6, '__cHei': 6, '__opacity': 0.8,
            '__pxTotalOffsetX': 3, '__pxTotalOffsetY': -2, '__tilesetDefUid': 1,
            'autoLayerTiles':"""
                + tiles.stream().map(Placed::json).toList());
    assertShows(
        world.node(0),
        3,
        (x, y) -> {
          int color = BACKGROUND;
          for (Placed tile : tiles) {
            color = tile.over(color, x - 3, y + 2);
          }
          return color;
        });

    MapLayer layer = world.map("One").layer("Layer");
    int[] whole = draw(layer.node(0), SIDE);
    TileMap copy = layer.copyTiles();
    assertArrayEquals(whole, draw(copy.node(0), SIDE));
    IntStream.range(0, 36).forEach(i -> copy.clear(i % 6, i / 6));
    copy.set(1, 1, world.map("One").tile("Sheet", 0));
    assertShows(copy.node(0), 1, (x, y) -> new Placed(8, 8, 0, 0, 1).over(-1, x - 3, y + 2));
    assertArrayEquals(whole, draw(layer.node(0), SIDE));
  }

  @Test
  void aTileSmallerThanItsCellLiesAtThePivot() throws IOException {
    String layer =
        """
        '__type': 'Tiles', '__gridSize': 16, '__cWid': 3, '__cHei': 3, '__tilesetDefUid': 1,
        'gridTiles': [{'px': [16, 16], 't': 0}]""";
    assertShows(
        load("'tilePivotX': 0.5, 'tilePivotY': 1", "", layer).node(0),
        0,
        (x, y) -> within(x, y, 20, 24, 8, 8) ? ink(x - 19, y - 23) : BACKGROUND);
  }

  private static final String ONE_VALUE =
      """
      '__type': 'IntGrid', '__gridSize': 16, '__cWid': 3, '__cHei': 3,
      'intGridCsv': [0, 0, 0, 0, 1, 0, 0, 0, 0]""";

  /** LDtk scales a layer by 1 - factor about the level's corner, and moves it by view x factor. */
  @ParameterizedTest
  @CsvSource({"false, 20, 16, 16", "true, 24, 20, 8"})
  void anIntegerGridShowsItsColoursWithParallax(boolean scales, int left, int top, int side)
      throws IOException {
    String definition =
        """
        'intGridValues': [{'value': 1, 'color': '#FF8000'}],
        'parallaxFactorX': 0.5, 'parallaxFactorY': 0.5, 'parallaxScaling':""";
    assertShows(
        load(definition + scales, "", ONE_VALUE).node(0, Point.at(100 + 32, 300 - 24)),
        0,
        (x, y) -> within(x, y, left, top, side, side) ? 0xFFFF8000 : BACKGROUND);
  }

  /** A soft edge would show as a seam between two levels. */
  @Test
  void cellsPastTheEdgeEndOnWholePixelsAtAnyOffset() throws IOException {
    String layer =
        "'__type': 'IntGrid', '__gridSize': 30, '__cWid': 2, '__cHei': 2, 'intGridCsv': [1, 1, 1, 1]";
    Node node = load("'intGridValues': [{'value': 1, 'color': '#FF8000'}]", "", layer).node(0);
    assertShows(node.translated(0.3, 0.3), 0, (x, y) -> 0xFFFF8000);
  }

  @Test
  void aBackgroundIsCroppedAndScaledOrRepeated() throws IOException {
    String hidden = ONE_VALUE + ", 'visible': false";
    String cover =
        """
        'bgRelPath': 'sheet.png', 'bgPos': 'Cover',
        '__bgPos': {'topLeftPx': [0, 4], 'scale': [3, 2], 'cropRect': [6, 0, 16, 20]},""";
    assertShows(
        load("", cover, hidden).node(0),
        0,
        (x, y) -> y >= 4 && y < 44 ? ink(6 + x / 3, (y - 4) / 2) : BACKGROUND);
    String repeat =
        "'bgRelPath': 'sheet.png', 'bgPos': 'Repeat', 'bgPivotX': 0.5, 'bgPivotY': 1, '__bgPos': {},";
    assertShows(load("", repeat, hidden).node(0), 0, (x, y) -> ink((x + 18) % 28, (y + 12) % 20));
  }

  /** Draws a tile of 8 x 8 in an entity whose bottom middle is at (24, 40). */
  private Node entity(String mode, int width, int height) throws IOException {
    String layer =
        """
        '__type': 'Entities', '__gridSize': 8, 'entityInstances': [
         {'__identifier': 'It', 'defUid': 1, 'px': [24, 40], '__pivot': [0.5, 1], 'width': %s,
          'height': %s, '__tile': {'tilesetUid': 1, 'x': 0, 'y': 0, 'w': 8, 'h': 8}}]"""
            .formatted(width, height);
    String definition = "'nineSliceBorders': [1, 2, 3, 4], 'tileRenderMode': '" + mode + "'";
    return load(definition, "", layer).node(0);
  }

  @ParameterizedTest
  @CsvSource({
    "Stretch, 32, 16, 32, 16, 4, 2",
    "FitInside, 32, 16, 16, 16, 2, 2",
    "Cover, 32, 16, 32, 16, 4, 4",
    "FullSizeCropped, 4, 16, 4, 8, 1, 1",
    "FullSizeUncropped, 4, 4, 8, 8, 1, 1"
  })
  void anEntitysTileIsFittedAboutItsPivot(
      String mode, int width, int height, int shownWidth, int shownHeight, int scaleX, int scaleY)
      throws IOException {
    assertShows(
        entity(mode, width, height),
        0,
        (x, y) ->
            within(x, y, 24 - shownWidth / 2, 40 - shownHeight, shownWidth, shownHeight)
                ? ink(4 + Math.floorDiv(x - 24, scaleX), 8 + Math.floorDiv(y - 40, scaleY))
                : BACKGROUND);
  }

  @Test
  void anEntitysTileIsRepeatedWholeOrInNineParts() throws IOException {
    assertShows(
        entity("Repeat", 30, 21),
        0,
        (x, y) -> within(x, y, 9, 19, 30, 21) ? ink((x - 9) % 8, (y - 19) % 8) : BACKGROUND);
    assertShows(
        entity("NineSlice", 30, 21),
        0,
        (x, y) ->
            within(x, y, 9, 19, 30, 21)
                ? ink(sliced(x - 9, 30, 4, 2), sliced(y - 19, 21, 1, 3))
                : BACKGROUND);
  }

  private static int sliced(int at, int length, int first, int last) {
    if (at >= length - last) {
      return 8 - (length - at);
    }
    return at < first ? at : first + (at - first) % (8 - first - last);
  }

  /**
   * The picture is a screenshot of a part of the level, taken by an earlier LDtk. Its entities,
   * their labels and some random decoration make up what differs.
   */
  @Test
  @Tag("samples")
  void thePlatformerLooksLikeTheEditorsPicture() {
    Path samples = Jvm.ROOT.resolve("../shared/data/ldtk");
    assumeTrue(Files.isDirectory(samples), "no sample files in " + samples);
    try (AssetScope assets = Assets.open(AssetSource.folder(samples))) {
      Image theirs = assets.image("thumbs/Typical_2D_platformer_example.png");
      MapWorld world = assets.load("Typical_2D_platformer_example.ldtk", MapWorld.DECODER);
      Node part =
          world
              .node(0)
              .translated(-342.8, 179)
              .scaled(4.915)
              .translated(-theirs.width() / 2.0, theirs.height() / 2.0);
      try (var stage = new Stage(theirs.width(), theirs.height())) {
        int[] ours = stage.draw("software", part.filtered(Filter.NEAREST)).toArgb();
        int[] wanted = theirs.toArgb();
        long alike =
            IntStream.range(0, ours.length)
                .filter(i -> Difference.worst(ours[i], wanted[i]) <= 16)
                .count();
        assertEquals(1, (double) alike / ours.length, 0.15);
      }
    }
  }
}
