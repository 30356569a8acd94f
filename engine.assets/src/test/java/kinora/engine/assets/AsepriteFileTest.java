package kinora.engine.assets;

import static kinora.engine.assets.AsepritePictureTest.BLUE;
import static kinora.engine.assets.AsepritePictureTest.GREEN;
import static kinora.engine.assets.AsepritePictureTest.RED;
import static kinora.engine.assets.AsepritePictureTest.assertShows;
import static kinora.engine.assets.AsepriteWriter.VISIBLE;
import static kinora.engine.assets.AsepriteWriter.sprite;
import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.atlas.Clip;
import kinora.engine.assets.atlas.Frame;
import kinora.engine.assets.atlas.Slice;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.assets.internal.library.Reloader;
import kinora.engine.core.animation.FrameAnimation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An Aseprite file gives the atlas that its export does, and follows each save. */
class AsepriteFileTest {
  private static final String HERO = "art/hero.aseprite";

  private static final String EXPORTED =
      """
      {"frames": {
        "hero 0.aseprite": {"frame": {"x": 0, "y": 0, "w": 8, "h": 6}, "duration": 100},
        "hero 1.aseprite": {"frame": {"x": 0, "y": 6, "w": 8, "h": 6}, "duration": 250},
        "hero 2.aseprite": {"frame": {"x": 0, "y": 12, "w": 8, "h": 6}, "duration": 70}},
       "meta": {"app": "https://www.aseprite.org/", "frameTags": [
        {"name": "run", "from": 0, "to": 2, "direction": "forward"},
        {"name": "sway", "from": 0, "to": 2, "direction": "pingpong"},
        {"name": "nod", "from": 0, "to": 1, "direction": "pingpong_reverse", "repeat": "3"},
        {"name": "back", "from": 1, "to": 2, "direction": "reverse", "repeat": "2"}], "slices": [
        {"name": "feet", "keys": [
         {"frame": 0, "bounds": {"x": 2, "y": 4, "w": 4, "h": 3}, "pivot": {"x": 2, "y": 2}},
         {"frame": 2, "bounds": {"x": -1, "y": 4, "w": 4, "h": 2}, "pivot": {"x": 1, "y": 2}}]},
        {"name": "panel", "keys": [
         {"frame": 0, "bounds": {"x": 1, "y": 0, "w": 6, "h": 4}, "center": {"x": 1, "y": 2, "w": 3, "h": 1}},
         {"frame": 1, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}}]}]}}
      """;

  @TempDir Path folder;
  private Fixture files;
  private AssetScope assets;
  private Reloader reloader;

  @BeforeEach
  void open() {
    files = new Fixture(folder);
    assets = files.open();
    reloader = AssetLibrary.of(assets).reloader();
  }

  @AfterEach
  void close() {
    assets.close();
  }

  private Atlas load(AsepriteWriter sprite) {
    files.with(HERO, sprite.bytes());
    return assets.load(HERO, Atlas.DECODER);
  }

  /** Saves a file, and polls until all is still. */
  private void save(String path, byte[] content) throws IOException {
    FileTime before = Files.getLastModifiedTime(folder.resolve(path));
    files.with(path, content);
    // Two saves of one size may fall in one tick of the clock.
    Files.setLastModifiedTime(folder.resolve(path), FileTime.fromMillis(before.toMillis() + 2000));
    for (int i = 0; i < 6; i++) {
      reloader.poll().forEach(swap -> assertTrue(swap.apply(), swap.path()));
    }
  }

  @Test
  void itBehavesAsItsExport() {
    Image sheet = Fixture.coordinates(8, 18);
    AsepriteWriter sprite =
        sprite(8, 6, "body")
            .tag("run", 0, 2, 0, 0)
            .tag("sway", 0, 2, 2, 0)
            .tag("nod", 0, 1, 3, 3)
            .tag("back", 1, 2, 1, 2)
            .slice("feet", 2, 0, 2, 4, 4, 3, 2, 2, 2, -1, 4, 4, 2, 1, 2)
            .slice("panel", 1, 0, 1, 0, 6, 4, 1, 2, 3, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0)
            .cel(0, 0, 0, 8, sheet.region(0, 0, 8, 6).toArgb())
            .frame(250)
            .cel(0, 0, 0, 8, sheet.region(0, 6, 8, 6).toArgb())
            .frame(0)
            .cel(0, 0, 0, 8, sheet.region(0, 12, 8, 6).toArgb());
    files.with("hero.json", EXPORTED).with("hero.png", sheet);
    assertEquals(facts(assets.load("hero.json", Atlas.DECODER)), facts(load(sprite)));
  }

  private static List<Object> facts(Atlas atlas) {
    List<Object> facts = new ArrayList<>(atlas.clipNames());
    for (String name : atlas.clipNames()) {
      Clip clip = atlas.clip(name);
      for (int step = 0; step < 30; step++) {
        facts.add(clip.frameAt(step * 0.05).name() + clip.hasEnded(step * 0.05));
      }
    }
    for (Frame frame : atlas.frames()) {
      facts.addAll(List.of(frame.name(), frame.bounds(), facts(frame.sprite())));
      for (String name : List.of("feet", "panel")) {
        facts.add(frame.slice(name).map(s -> List.of(s.bounds(), s.pivot(), facts(s.sprite()))));
      }
    }
    Sprite panel = atlas.slice("panel").sprite();
    assertEquals(panel.withNineSlice(1, 2, 2, 1), panel);
    return facts;
  }

  private static List<Object> facts(Sprite sprite) {
    String pixels = Arrays.toString(sprite.image().toArgb());
    return List.of(sprite.width(), sprite.height(), sprite.pivotX(), sprite.pivotY(), pixels);
  }

  @Test
  void theSampleHasItsSlicesAndTags() {
    try (AssetScope samples = new Fixture(Fixture.samples("aseprite")).open()) {
      Atlas sliced = samples.load("slice_advanced.aseprite", Atlas.DECODER);
      Sprite patch = sliced.slice("Slice 2").sprite();
      int right = (int) patch.width() - 5;
      assertEquals(patch.withNineSlice(3, 3, right, (int) patch.height() - 5), patch);
      for (Frame frame : sliced.frames()) {
        assertEquals(Point.ORIGIN, frame.slice("Slice 1").orElseThrow().pivot());
      }
      assertEquals(-4, sliced.slice("Slice 1").bounds().minX());
      Atlas tagged = samples.load("layers_and_tags.aseprite", Atlas.DECODER);
      assertEquals(List.of("T1", "T3", "T2"), tagged.clipNames());
    }
  }

  @Test
  void framesAreTrimmedAndEqualOnesShareAnImage() {
    AsepriteWriter sprite = sprite(16_000, 16_000, "a").cel(0, 4, 4, 3, 0, RED, GREEN, 0, 0, 0);
    sprite.frame(1).link(0, 4, 4, 0).frame(1).rawCel(0, 900, 7, 2, RED, GREEN);
    sprite.frame(1).cel(0, 4, 4, 1, RED, GREEN);
    List<Image> images = load(sprite).frames().stream().map(f -> f.sprite().image()).toList();
    assertArrayEquals(new int[] {RED, GREEN}, images.get(0).toArgb());
    assertEquals(images.get(0), images.get(1));
    assertEquals(images.get(0), images.get(2));
    assertNotEquals(images.get(0), images.get(3));
  }

  @Test
  void aSliceKeepsItsClearMarginAndIsStretchedWithThePixels() {
    AsepriteWriter sprite = sprite(9, 9, "a").pixelRatio(2, 1).cel(0, 3, 3, 1, RED);
    Slice panel = load(sprite.slice("panel", 3, 0, 1, 1, 5, 4, 1, 1, 2, 2, 1, 4)).slice("panel");
    assertEquals(Rect.of(-2, 0, 8, 4), panel.bounds());
    assertEquals(10, panel.sprite().width());
    assertEquals(panel.sprite().withNineSlice(2, 1, 4, 1), panel.sprite());
    assertEquals(RED, panel.sprite().image().argb(5, 2));
  }

  @Test
  void theSlicesOfTheFirstBetasAreRead() {
    var slices = new AsepriteWriter.Fields().each(4, 1, 0, 0, 1, 0, 0).text("box");
    Atlas atlas = load(sprite(4, 4).chunk(0x2021, slices.each(4, 0, 0, 0, 2, 1)));
    assertEquals(Rect.of(-2, 1, 0, 2), atlas.slice("box").bounds());
  }

  @Test
  void aTagIsCutAtTheLastFrameAndTheFirstOfANameCounts() {
    AsepriteWriter sprite = sprite(1, 1).tag("long", 1, 9, 7, 0).tag("long", 0, 0, 0, 0);
    Atlas atlas = load(sprite.tag("gone", 2, 3, 0, 0).frame(30));
    assertEquals(List.of("long"), atlas.clipNames());
    assertEquals(List.of(atlas.frame("hero 1.aseprite")), atlas.clip("long").frames());
  }

  @Test
  void itIsKnownByItsContent() {
    files.with("hero", sprite(1, 1).bytes()).with("hero.json", EXPORTED);
    assertEquals("hero", assets.load("hero", Atlas.DECODER).frames().get(0).name());
    refused(() -> assets.load("hero.json", Atlas.layers("hat")), "not an Aseprite file");
    files.with("hero.ase", Fixture.solid(1, 1, RED));
    refused(() -> assets.load("hero.ase", Atlas.layers("hat")), "PNG", "not an atlas");
    // In UTF-8, this letter has the two bytes that mark Aseprite's files, and at their place.
    files.with("odd.json", "{\"ab\u0950\": 0, " + EXPORTED.substring(1));
    files.with("odd.png", Fixture.coordinates(8, 18));
    assertEquals(3, assets.load("odd.json", Atlas.DECODER).frames().size());
  }

  /** Has a frame for each colour of its body, under a hidden hat. */
  private static AsepriteWriter walker(int width, int hat, int... colours) {
    AsepriteWriter sprite = sprite(width, 1, "body").layer("hat", 0, 0).cel(1, 0, 0, 1, hat);
    sprite.tag("walk", 0, colours.length - 1, 0, 0).slice("box", 0, 0, 0, 0, width, 1);
    for (int i = 0; i < colours.length; i++) {
      (i == 0 ? sprite : sprite.frame(100)).cel(0, 0, 0, 1, colours[i]);
    }
    return sprite;
  }

  @Test
  void aSaveReachesTheClipsFramesAndSlicesThatAGameHolds() throws IOException {
    Atlas atlas = load(walker(1, RED, RED));
    Atlas hat = assets.load(HERO, Atlas.layers("hat"));
    Clip walk = atlas.clip("walk");
    Clip once = atlas.clip().once();
    Frame first = atlas.frame("hero.aseprite");
    Slice box = atlas.slice("box");

    save(HERO, walker(2, BLUE, GREEN, BLUE, RED).bytes());
    assertSame(hat, assets.load(HERO, Atlas.layers("hat")));
    assertShows(hat.frames().get(0), BLUE, 0);
    assertShows(first, GREEN, 0);
    assertShows(walk.frameAt(0.45), BLUE, 0);
    assertShows(once.frameAt(0.45), RED, 0);
    assertFalse(once.hasEnded(0.25));
    assertEquals(Rect.of(-1, -0.5, 1, 0.5), box.bounds());
    assertEquals(GREEN, box.sprite().image().argb(0, 0));

    Frame between = atlas.frame("hero 0.aseprite");
    FrameAnimation running = walk.animation();
    running.tick(0.25);
    save(HERO, walker(3, BLUE, BLUE).bytes());
    assertShows(first, BLUE, 0, 0);
    assertShows(between, BLUE, 0, 0);
    assertEquals(1, walk.frames().size());
    assertShows(atlas.frame(running), RED, 0);

    save(HERO, sprite(1, 1, "hat").cel(0, 0, 0, 1, GREEN).bytes());
    assertShows(walk.frameAt(0), GREEN);
    assertEquals(List.of(), reloader.errors());
  }

  @Test
  void whatAGameHoldsEqualsWhatItGetsAfterASave() throws IOException {
    Atlas atlas = load(walker(1, RED, RED, GREEN));
    List<Object> held = parts(atlas);
    Set<Object> keys = Set.copyOf(held);
    assertEquals(held.size(), keys.size());
    for (int width = 2; width < 4; width++) {
      save(HERO, walker(width, RED, GREEN, BLUE, RED).bytes());
      assertEquals(width, atlas.frames().get(0).width());
      assertEquals(held, parts(atlas));
      assertTrue(keys.containsAll(parts(atlas)));
    }
    assertFalse(parts(assets.load(HERO, Atlas.layers("hat"))).stream().anyMatch(keys::contains));
  }

  private static List<Object> parts(Atlas atlas) {
    Clip walk = atlas.clip("walk");
    Frame second = walk.frameAt(0.15);
    Slice box = second.slice("box").orElseThrow();
    return List.of(
        atlas.clip(),
        walk,
        walk.once(),
        walk.looped(),
        walk.frameAt(0),
        second,
        box,
        atlas.slice("box"));
  }

  @Test
  void aFileThatIsHalfWrittenLeavesTheOldArt() throws IOException {
    Atlas atlas = load(walker(1, RED, RED));
    byte[] next = walker(1, RED, GREEN, BLUE).bytes();
    for (int length = 0; length < next.length; length++) {
      files.with("half", Arrays.copyOf(next, length));
      refused(() -> assets.load("half", Atlas.DECODER), length < 14 ? "half" : "cut short");
    }
    // Aseprite fills in a frame's header after its chunks.
    byte[] unfinished = next.clone();
    Arrays.fill(unfinished, 128, 144, (byte) 0);
    save(HERO, unfinished);
    assertLinesMatch(List.of(HERO + ": the Aseprite file is cut short.*"), reloader.errors());
    assertShows(atlas.clip("walk").frameAt(0), RED);
    save(HERO, next);
    assertEquals(List.of(), reloader.errors());
    assertShows(atlas.clip("walk").frameAt(0), GREEN);
  }

  @Test
  void asAnImageItIsItsFirstFrameWholeAndChangesInPlace() throws IOException {
    files.with(HERO, walker(2, BLUE, RED, GREEN).pixelRatio(2, 1).bytes());
    Image image = assets.image(HERO);
    assertArrayEquals(new int[] {RED, 0}, image.toArgb());
    save(HERO, sprite(2, 1, "a").cel(0, 1, 0, 1, GREEN).bytes());
    assertArrayEquals(new int[] {0, GREEN}, image.toArgb());

    files.with("huge", sprite(9000, 9000).bytes());
    refused(() -> assets.image("huge"), "256 MiB");
  }

  @Test
  void aPackMustHoldTheTilesThatASpriteLinksTo(@TempDir Path out) throws IOException {
    Path pack = out.resolve("game.pack");
    files.with(HERO, AsepritePictureTest.usingTilesOf("/home/jo/tiles.ase", 0).bytes());
    Pack.build(files.with("swatches.ase", "ASEF").folder(), pack);
    assertLinesMatch(List.of(HERO + ": .*/home/jo/tiles.ase.*"), Pack.verify(pack));

    files.with("art/tiles.ase", sprite(1, 1).tileset(4, 1, 1, 0, RED).bytes());
    Pack.build(folder, pack);
    assertEquals(List.of(), Pack.verify(pack));
    try (AssetScope packed = Assets.open(AssetSource.pack(pack))) {
      assertShows(packed.load(HERO, Atlas.DECODER).frames().get(0), RED, 0, 0, 0);
    }
  }

  @Test
  void aSaveOfItsTilesReachesASprite() throws IOException {
    files.with("art/tiles.ase", sprite(1, 1).tileset(4, 1, 1, 0, RED).bytes());
    Atlas atlas = load(AsepritePictureTest.usingTilesOf("tiles.ase", 0));
    AsepriteWriter edited = sprite(1, 1).tileset(4, 2, 1, 0, 0, BLUE, GREEN);
    save("art/tiles.ase", edited.layer("map", VISIBLE, 2, 0, 0, 255).bytes());
    assertShows(atlas.frames().get(0), BLUE, GREEN, 0, 0);
  }
}
