package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Sprite;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.atlas.Clip;
import kinora.engine.assets.atlas.Frame;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AtlasTest {
  static final String ASEPRITE =
      """
      {"frames": [
        {"filename": "a", "frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 100},
        {"filename": "b", "frame": {"x": 4, "y": 0, "w": 4, "h": 4}, "duration": 200},
        {"filename": "c", "frame": {"x": 8, "y": 0, "w": 4, "h": 4}, "duration": 50}],
       "meta": {"scale": "1", "frameTags": [
        {"name": "run", "from": 0, "to": 2, "direction": "forward"}]}}
      """;
  static final String PACKED =
      """
      {"frames": {"gem": {"frame": {"x": 5, "y": 6, "w": 3, "h": 2}, "rotated": true,
         "spriteSourceSize": {"x": 1, "y": 4, "w": 3, "h": 2}, "sourceSize": {"w": 8, "h": 10}}},
       "animations": {"spin": ["gem", "gem"]},
       "meta": {"image": "sheet.png", "scale": "0.5"}}
      """;

  @TempDir Path folder;

  private Atlas load(String json) {
    var files = new Fixture(folder).with("art/sheet.png", Fixture.coordinates(16, 16));
    try (AssetScope assets = files.with("art/sheet.json", json).open()) {
      return assets.load("art/sheet.json", Atlas.DECODER);
    }
  }

  private static String names(List<Frame> frames) {
    return frames.stream().map(Frame::name).collect(Collectors.joining());
  }

  @Test
  void durationsTimeTheFrames() {
    Clip run = load(ASEPRITE).clip("run");
    assertEquals(0.35, run.duration());
    assertEquals(0.2, run.durationOf(1));
    var times = List.of(-1.0, 0.099, 0.1, 0.1 + 0.2, 0.35, 0.7 + 0.34);
    assertEquals("aabcac", names(times.stream().map(run::frameAt).toList()));
    assertFalse(run.hasEnded(1e6));
    assertEquals("c", run.once().frameAt(0.35).name());
    assertTrue(run.once().hasEnded(0.35));
    assertEquals(0xFF040000, run.frameAt(0.1).sprite().image().argb(0, 0));
  }

  @ParameterizedTest
  @CsvSource({
    "reverse, 0, cba", "pingpong, 0, abcb", "pingpong_reverse, 0, cbab",
    "pingpong, 1, abc", "pingpong, 3, abcbabc", "forward, 2, abc"
  })
  void directionsAndRepeatsFollowAseprite(String direction, int repeat, String order) {
    String tag = "\"" + direction + "\", \"repeat\": \"" + repeat + "\"";
    Clip run = load(ASEPRITE.replace("\"forward\"", tag)).clip("run");
    assertEquals(order, names(run.frames()));
    assertEquals(repeat > 0, run.hasEnded(100));
  }

  @Test
  void aRotatedTrimmedScaledFrameStandsWhereItWasDrawn() {
    Frame gem = load(PACKED).frame("gem");
    Sprite sprite = gem.sprite();
    assertArrayEquals(
        new int[] {0xFF060600, 0xFF060700, 0xFF060800, 0xFF050600, 0xFF050700, 0xFF050800},
        sprite.image().toArgb());
    assertArrayEquals(
        new double[] {16, 20, 6, 4, 1, 0.5},
        new double[] {
          gem.width(),
          gem.height(),
          sprite.width(),
          sprite.height(),
          sprite.pivotX(),
          sprite.pivotY()
        });
  }

  @Test
  void aPolygonLeavesOutItsNeighboursPixels() {
    String mesh =
        "\"verticesUV\": [[5, 6], [7, 6], [5, 9]], \"triangles\": [[0, 1, 2]], \"rotated\"";
    assertArrayEquals(
        new int[] {0xFF060600, 0, 0, 0xFF050600, 0xFF050700, 0},
        load(PACKED.replace("\"rotated\"", mesh)).frame("gem").sprite().image().toArgb());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'borders': {'left': 1, 'top': 2, 'right': 3, 'bottom': 4}",
        "'scale9Borders': {'x': 1, 'y': 2, 'w': 4, 'h': 2}"
      })
  void aNinePatchKeepsItsBorders(String patch) {
    String json = "{'frames': {'p': {'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, " + patch + "}}}";
    Sprite sprite = load(json.replace('\'', '"')).frame("p").sprite();
    assertEquals(sprite.withNineSlice(1, 2, 3, 4), sprite);
  }

  @Test
  void bordersThatMeetOneWayStillCountTheOther() {
    String json =
        "{'frames': {'p': {'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, 'borders': {'left': 1, 'top': 4, 'right': 3, 'bottom': 4}}}}";
    Sprite sprite = load(json.replace('\'', '"')).frame("p").sprite();
    assertEquals(sprite.withNineSlice(1, 4, 3, 3), sprite);
  }

  @Test
  void pagesJoinThoughEachNamesTheOther() {
    String related = "\"meta\": {\"related_multi_packs\": [\"%s.json\"],";
    new Fixture(folder)
        .with("art/more.json", PACKED.replace("\"meta\": {", related.formatted("sheet")));
    Atlas atlas = load(ASEPRITE.replace("\"meta\": {", related.formatted("more")));
    assertEquals("abcgem", names(atlas.frames()));
    assertEquals(List.of("run", "spin"), atlas.clipNames());
  }

  @Test
  void pagesMayShareOneFile() {
    String page =
        "{\"image\": \"sheet.png\", \"frames\": [{\"filename\": \"%s\", \"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}]}";
    Atlas atlas = load("{\"textures\": [" + page.formatted("p") + "," + page.formatted("q") + "]}");
    assertEquals("pq", names(atlas.frames()));
  }

  @Test
  void aNameWithItsAccentApartIsFound() {
    Atlas atlas = load(ASEPRITE.replace("run", "cafe\u0301"));
    assertEquals(3, atlas.clip("caf\u00e9").frames().size());
  }

  @Test
  void faultsAreNamed() {
    refused(
        () -> load(ASEPRITE.replace("\"x\": 8", "\"x\": 13")),
        "line 4",
        "frames[2].frame",
        "16 x 16");
    refused(() -> load(ASEPRITE.replace("\"to\": 2", "\"to\": 3")), "frameTags[0].to", "0 to 2");
    refused(
        () -> load(PACKED.replace("sheet.png", "gone.png")), "art/sheet.json: needs art/gone.png");
    refused(() -> load(PACKED.replace("0.5", "0,5")), "meta.scale", "0,5");
    refused(() -> load("{}"), "Aseprite or TexturePacker");
    var e = assertThrows(IllegalArgumentException.class, () -> load(ASEPRITE).clip("walk"));
    assertEquals("art/sheet.json has no clip \"walk\"; it has run", e.getMessage());
  }

  @Test
  @Tag("samples")
  void theSamplesLoad() {
    try (AssetScope assets = new Fixture(Fixture.samples("atlas")).open()) {
      assertEquals(0.5, assets.load("boonga.json", Atlas.DECODER).clip().duration());
      for (String path : List.of("building1.json", "multi-pack-0.json", "multi-pack-1.json")) {
        Atlas atlas = assets.load(path, Atlas.DECODER);
        assertEquals(5, atlas.frames().size());
        assertEquals("star1.pngstar2.pngstar3.pngstar4.png", names(atlas.clip("star").frames()));
        assertEquals(64, atlas.frame("star1.png").width());
      }
    }
  }
}
