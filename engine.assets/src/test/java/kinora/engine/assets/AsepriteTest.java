package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetScope;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.AsepriteSheet.Sprite;
import kinora.engine.assets.AsepriteSheet.Tag;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.atlas.Clip;
import kinora.engine.assets.atlas.Frame;
import kinora.engine.assets.atlas.Slice;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each option of Aseprite's exporter gives the frames, clips and pivots that the artist saw. */
class AsepriteTest {
  static final String SLICED =
      """
      {"frames": {
        "hero 0.aseprite": {"frame": {"x": 0, "y": 0, "w": 16, "h": 16}},
        "hero 2.aseprite": {"frame": {"x": 16, "y": 0, "w": 8, "h": 10},
         "spriteSourceSize": {"x": 2, "y": 6, "w": 8, "h": 10}, "sourceSize": {"w": 16, "h": 16}}},
       "meta": {"frameTags": [{"name": "run", "from": 0, "to": 2}], "slices": [
        {"name": "feet", "data": "two
         lines", "keys": [
         {"frame": 0, "bounds": {"x": 4, "y": 12, "w": 8, "h": 4}, "pivot": {"x": 4, "y": 4}},
         {"frame": 2, "bounds": {"x": 2, "y": 12, "w": 8, "h": 4}, "pivot": {"x": 2, "y": 4}}]},
        {"name": "panel", "keys": [
         {"frame": 0, "bounds": {"x": 1, "y": 2, "w": 9, "h": 7}, "center": {"x": 1, "y": 2, "w": 5, "h": 1}},
         {"frame": 1, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}}]}]}}
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeTheSheet() {
    new Fixture(folder).with("art/sheet.png", Fixture.coordinates(32, 32));
  }

  private Atlas load(String json) {
    try (AssetScope assets =
        new Fixture(folder).with("art/sheet.json", json.replace('\'', '"')).open()) {
      return assets.load("art/sheet.json", Atlas.DECODER);
    }
  }

  private static int corner(Frame frame) {
    return frame.sprite().image().argb(0, 0);
  }

  private static List<Integer> pixels(Clip clip) {
    return clip.frames().stream().map(AsepriteTest::corner).toList();
  }

  private static List<Integer> pixels(int row, int... numbers) {
    return IntStream.of(numbers).mapToObj(number -> 0xFF000000 | number << 16 | row << 8).toList();
  }

  private static Sprite sprite(String title, int frames, Tag... tags) {
    return new Sprite(title, frames, List.of(tags), Set.of());
  }

  /** Tags follow one another from the first frame, and may leave frames between and after them. */
  private static Sprite randomSprite(
      String title, String last, SplittableRandom random, boolean withEmpty) {
    List<Tag> tags = new ArrayList<>();
    int from = 0;
    for (String name : List.of("idle", "attack", last).subList(0, random.nextInt(2, 4))) {
      int to = from + random.nextInt(tags.isEmpty() ? 2 : 0, 4);
      tags.add(new Tag(name, from, to));
      from = to + 1 + random.nextInt(2);
    }
    return new Sprite(title, from + random.nextInt(2), tags, withEmpty ? Set.of(1) : Set.of());
  }

  @ParameterizedTest
  @CsvSource({
    "'', {tag}, 3",
    "'', {title}/{tag}, 3",
    "'', {tag}_{title}, 3",
    "{frame}, {tag}, 1",
    "{title}_{layer}_{frame001}, {tag}, 1",
    "{title}-{layer}-{tag}-{frame}.png, {tag}, 1",
    "{tag}_{tagframe} {layer}, {tag}, 1",
    "{title}_{tag}_{tagframe}{layer}, {title}_{tag}, 3"
  })
  void eachTagPlaysItsOwnFramesWhateverTheOptions(String names, String tagNames, int mostSprites) {
    var random = new SplittableRandom(1);
    for (int options = 0; options < 8 * mostSprites; options++) {
      var sheet = new AsepriteSheet();
      sheet.nameFormat = names;
      sheet.tagFormat = tagNames;
      sheet.splitTags = (options & 1) != 0 && (names.isEmpty() || names.contains("{tag}"));
      sheet.splitLayers = (options & 2) != 0 ? List.of("body", "Layer 2") : List.of("");
      List<Sprite> sprites = new ArrayList<>();
      for (String title : List.of("hero", "bat", "slime2").subList(0, 1 + options / 8)) {
        sprites.add(
            randomSprite(title, options < 8 ? "attack 2" : "die", random, (options & 4) != 0));
      }
      assertClips(sheet, sprites);
    }
  }

  private void assertClips(AsepriteSheet sheet, List<Sprite> sprites) {
    String json = sheet.json(sprites);
    Atlas atlas = load(json);
    List<List<Integer>> clips =
        atlas.clipNames().stream().map(atlas::clip).map(AsepriteTest::pixels).toList();
    for (Sprite sprite : sprites) {
      for (Tag tag : sprite.tags()) {
        int[] numbers =
            IntStream.rangeClosed(tag.from(), tag.to())
                .filter(n -> !sprite.empty().contains(n))
                .toArray();
        if (sprite.equals(sprites.get(0))) {
          assertEquals(pixels(0, numbers), pixels(atlas.clip(sheet.name(sprite, tag))), json);
        }
        for (int layer = 0;
            layer < sheet.splitLayers.size() && sheet.nameFormat.isEmpty();
            layer++) {
          assertTrue(
              clips.contains(pixels(AsepriteSheet.row(sprites.indexOf(sprite), layer), numbers)),
              json);
        }
        assertTrue(
            clips.contains(pixels(AsepriteSheet.row(sprites.indexOf(sprite), 0), numbers)), json);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{frame}",
        "{tag}",
        "{tag}{tagframe}",
        "{frame}_{title}2",
        "{title}_{frame}.aseprite"
      })
  void nestedTagsEachGetAllTheirFrames(String names) {
    var sheet = new AsepriteSheet();
    sheet.nameFormat = names;
    var hero =
        sprite("hero", 8, new Tag("jump", 1, 5), new Tag("peak", 2, 3), new Tag("hit1", 6, 7));
    assertClips(sheet, List.of(hero));
    sheet.splitTags = true;
    assertClips(sheet, List.of(hero));
  }

  @Test
  void aTagThatSpritesOrLayersShareIsNamedAfterEach() {
    var sheet = new AsepriteSheet();
    var idle = new Tag("idle", 0, 1);
    Atlas two = load(sheet.json(List.of(sprite("hero", 2, idle), sprite("bat", 2, idle))));
    assertEquals(List.of("idle", "hero/idle", "bat/idle"), two.clipNames());
    assertEquals(pixels(4, 0, 1), pixels(two.clip("bat/idle")));
    sheet.splitLayers = List.of("body", "hat");
    String json = sheet.json(List.of(sprite("hero", 2, idle)));
    Clip hat = load(json.replaceFirst("(?m)^\"hero \\(hat\\) 0.*\n", "")).clip("hero (hat)/idle");
    assertEquals(List.of(0, 0xFF010100), pixels(hat));
    assertEquals(0.021, hat.duration());
  }

  @Test
  void aSpriteWithNoTagsIsPassedOver() {
    var sheet = new AsepriteSheet();
    var hero = sprite("hero", 3, new Tag("idle", 0, 0), new Tag("run", 1, 2));
    assertEquals(
        pixels(4, 0), pixels(load(sheet.json(List.of(sprite("rock", 1), hero))).clip("idle")));
    List<Sprite> either = List.of(sprite("fire #2", 3), hero);
    refused(() -> load(sheet.json(either)), "2 sprites", "--tagname-format");
    sheet.tagFormat = "{title}/{tag}";
    assertEquals(pixels(4, 1, 2), pixels(load(sheet.json(either)).clip("hero/run")));
  }

  @Test
  void anExportOfOneTagHasOnlyThatClip() {
    var sheet = new AsepriteSheet();
    sheet.splitTags = true;
    String json =
        sheet.json(List.of(sprite("hero", 5, new Tag("idle", 0, 1), new Tag("run", 2, 4))));
    Atlas atlas = load(json.replaceAll("\"hero #idle.*\n", ""));
    assertEquals(List.of("run"), atlas.clipNames());
    assertEquals(pixels(0, 2, 3, 4), pixels(atlas.clip("run")));
  }

  @Test
  void missingFramesAtTheEndNeedASignOfIgnoreEmpty() {
    var sheet = new AsepriteSheet();
    List<Tag> tags = List.of(new Tag("burst", 0, 3));
    String firstAndLast = sheet.json(List.of(new Sprite("fx", 4, tags, Set.of(0, 3))));
    assertEquals(pixels(0, 1, 2), pixels(load(firstAndLast).clip("burst")));
    String last = sheet.json(List.of(new Sprite("fx", 4, tags, Set.of(3))));
    refused(() -> load(last), "frameTags[0].to", "\"burst\"", "Ignore Empty");
  }

  @Test
  void tagsThatCountThroughTheWholeSheetAreKept() {
    String json =
        new AsepriteSheet()
            .json(List.of(sprite("a", 2, new Tag("x", 0, 1)), sprite("b", 2, new Tag("y", 2, 3))));
    assertEquals(pixels(4, 0, 1), pixels(load(json).clip("y")));
  }

  @Test
  void innerPaddingIsCutAway() {
    var sprite =
        load("{'frames': [{'frame': {'x': 1, 'y': 1, 'w': 8, 'h': 10}, 'sourceSize': {'w': 16, 'h': 16},"
                + " 'spriteSourceSize': {'x': 6, 'y': 2, 'w': 4, 'h': 6}}]}")
            .frame("0")
            .sprite();
    assertEquals(0xFF030300, sprite.image().argb(0, 0));
    assertEquals(
        List.of(4.0, 6.0, 0.5, 0.0),
        List.of(sprite.width(), sprite.height(), sprite.pivotX(), sprite.pivotY()));
  }

  @Test
  void theCellsOfASplitGridAreEachCentred() {
    String cell =
        "'t.aseprite': {'frame': {'x': %1$s, 'y': 0, 'w': 8, 'h': 8}, 'sourceSize': {'w': 8, 'h': 8},"
            + " 'spriteSourceSize': {'x': %1$s, 'y': 0, 'w': 8, 'h': 8}}";
    List<Frame> cells =
        load("{'frames': {" + cell.formatted(0) + "," + cell.formatted(8) + "}}").frames();
    assertEquals(pixels(0, 0, 8), cells.stream().map(AsepriteTest::corner).toList());
    assertEquals(0.5, cells.get(1).sprite().pivotX());
  }

  @Test
  void slicesFollowTheirKeysAndGiveThePivot() {
    Atlas atlas = load(SLICED);
    Frame first = atlas.frames().get(0);
    Frame trimmed = atlas.frames().get(1);
    assertEquals(Point.at(0.5, 0), Point.at(first.sprite().pivotX(), first.sprite().pivotY()));
    assertEquals(Point.at(0.25, 0), Point.at(trimmed.sprite().pivotX(), trimmed.sprite().pivotY()));
    assertEquals(Rect.of(-2, 0, 6, 4), trimmed.slice("feet").orElseThrow().bounds());
    assertEquals(0xFF100600, trimmed.slice("feet").orElseThrow().sprite().image().argb(0, 0));
    assertEquals(Optional.empty(), trimmed.slice("panel"));
    Slice panel = atlas.slice("panel");
    assertEquals(Point.at(-2.5, 10.5), panel.pivot());
    assertEquals(0xFF010200, panel.sprite().image().argb(0, 0));
    assertEquals(panel.sprite().withNineSlice(1, 2, 3, 4), panel.sprite());
    assertThrows(IllegalArgumentException.class, () -> atlas.slice("hand"));
  }

  @Test
  void slicesThatLookAlikeAreDifferentKeys() {
    String frame = "{'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}}";
    String slice = "{'name': 'hit', 'keys': [{'bounds': {'x': 0, 'y': 0, 'w': 2, 'h': 2}}]}";
    Atlas atlas =
        load("{'frames': [%s, %s], 'meta': {'slices': [%s]}}".formatted(frame, frame, slice));
    Slice first = atlas.frames().get(0).slice("hit").orElseThrow();
    assertEquals(first, atlas.slice("hit"));
    assertNotEquals(first, atlas.frames().get(1).slice("hit").orElseThrow());
    assertNotEquals(atlas.frames().get(0), atlas.frames().get(1));
  }

  @Test
  void ofSeveralPivotsTheOneSoNamedCounts() {
    String two = SLICED.replace("\"center\"", "\"pivot\": {\"x\": 3, \"y\": 2}, \"center\"");
    assertEquals(0.5, load(two).frames().get(0).sprite().pivotY());
    assertEquals(0.75, load(two.replace("panel", "Pivot")).frames().get(0).sprite().pivotY());
  }

  @Test
  void eachSpriteOfASheetHasItsOwnSlices() {
    String slice =
        "{'name': 'feet', 'keys': [{'frame': 0, 'bounds': {'x': 0, 'y': 0, 'w': 1, 'h': 1}, 'pivot': {'x': %s, 'y': 0}}]}";
    String json = new AsepriteSheet().json(List.of(sprite("hero", 2), sprite("bat", 2)));
    Atlas atlas =
        load(
            json.replace(
                "\"frameTags\"",
                "'slices': [" + slice.formatted(0) + "," + slice.formatted(1) + "], 'frameTags'"));
    assertEquals(
        List.of(0.0, 0.0, 1.0, 1.0),
        atlas.frames().stream().map(frame -> frame.sprite().pivotX()).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/home/a/sheet.png",
        "C:\\\\Art\\\\sheet.png",
        "art/sheet.png",
        "../../out/sheet.png"
      })
  void aSheetThatWasMovedBesideItsDataIsFound(String written) throws IOException {
    String json =
        "{'frames': [{'frame': {'x': 2, 'y': 0, 'w': 1, 'h': 1}}], 'meta': {'image': '"
            + written
            + "'}}";
    assertEquals(pixels(0, 2), pixels(load(json).clip()));
    Path pack = folder.resolve("art.pack");
    Pack.build(folder.resolve("art"), pack);
    assertEquals(List.of(), Pack.verify(pack));
    AssetException e = refused(() -> load(json.replace("sheet.png", "gone.png")), "gone.png");
    assertEquals("art/sheet.json", e.path());
  }

  @Test
  void endlessPingPongIsRefusedBeforeItIsWrittenOut() {
    String json = new AsepriteSheet().json(List.of(sprite("a", 30, new Tag("t", 0, 29))));
    String tag =
        "{'name': 'n%s', 'from': 0, 'to': 29, 'direction': 'pingpong', 'repeat': '65535'},";
    String tags = String.join("", IntStream.range(0, 10).mapToObj(tag::formatted).toList());
    refused(() -> load(json.replace("[{\"name\"", "[" + tags + "{'name'")), "animations", "MiB");
  }
}
