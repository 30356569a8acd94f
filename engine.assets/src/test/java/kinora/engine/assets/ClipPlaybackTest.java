package kinora.engine.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.atlas.Clip;
import kinora.engine.assets.atlas.Frame;
import kinora.engine.core.animation.AnimationSequence;
import kinora.engine.core.animation.AnimationSequence.Mode;
import kinora.engine.core.animation.FrameAnimation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An atlas's clips, played through the core's animations and sequences. */
class ClipPlaybackTest {
  private static final long MILLI = 1_000_000;
  private static final List<String> DIRECTIONS =
      List.of("forward", "reverse", "pingpong", "pingpong_reverse");

  @TempDir Path folder;

  @Test
  void aClipItsAnimationAndItsSequenceAgreeHoweverTheTicksAreCut() {
    var random = new SplittableRandom(1);
    for (int round = 0; round < 60; round++) {
      Atlas atlas = randomAtlas(random);
      Clip tagged = atlas.clip("b");
      for (Clip clip : List.of(tagged, tagged.once(), tagged.looped(), atlas.clip())) {
        assertAgree(atlas, clip, random);
      }
    }
  }

  @Test
  void clipsPlayInTurnBetweenPausesAndActions() {
    var random = new SplittableRandom(2);
    for (int round = 0; round < 60; round++) {
      Atlas atlas = randomAtlas(random);
      List<Frame> byMilli = new ArrayList<>(eachMilli(atlas.clip("a")));
      for (int i = 0; i < 7; i++) {
        byMilli.add(byMilli.get(byMilli.size() - 1));
      }
      int actionAt = byMilli.size();
      byMilli.addAll(eachMilli(atlas.clip("b")));
      AnimationSequence<String> sequence =
          AnimationSequence.<String>builder()
              .frames(atlas.clip("a").animation())
              .pause(0.007)
              .action("go")
              .frames(atlas.clip("b").animation())
              .build(Mode.ONCE);
      int actions = 0;
      for (long now = 0; !sequence.isComplete(); ) {
        long tick = tick(random);
        now += tick;
        sequence.tick(tick / 1e9);
        actions += sequence.actions().size();
        int milli = (int) (now / MILLI);
        assertSame(byMilli.get(Math.min(milli, byMilli.size() - 1)), atlas.frame(sequence));
        assertEquals(milli >= actionAt ? 1 : 0, actions);
        assertEquals(milli >= byMilli.size(), sequence.isComplete());
      }
    }
  }

  @Test
  void theEmptyFrameOfASplitLayerPlaysToo() {
    Atlas atlas =
        load(
            """
            {"frames": [%s, %s, %s, %s, %s], "meta": {"app": "aseprite",
             "frameTags": [{"name": "run", "from": 0, "to": 2}]}}
            """
                .formatted(
                    frame("hero (body) 0.aseprite", 5),
                    frame("hero (body) 1.aseprite", 9),
                    frame("hero (body) 2.aseprite", 3),
                    frame("hero (hat) 0.aseprite", 5),
                    frame("hero (hat) 2.aseprite", 3)));
    Clip hat = atlas.clip("hero (hat)/run");
    assertEquals(List.of(3, -1, 4), hat.frames().stream().map(atlas.frames()::indexOf).toList());
    assertAgree(atlas, hat, new SplittableRandom(3));
  }

  @Test
  void framesKeepTheirPositionsAcrossPages() {
    String second =
        "{\"frames\": [%s, %s], \"meta\": {\"image\": \"sheet.png\"}}"
            .formatted(frame("b", 2), frame("c", 3));
    new Fixture(folder).with("more.json", second);
    Atlas atlas =
        load(
            """
            {"frames": [%s], "animations": {"spin": ["c", "a", "b"]},
             "meta": {"related_multi_packs": ["more.json"]}}
            """
                .formatted(frame("a", 1)));
    assertEquals(2, atlas.clip("spin").animation().frame());
    assertAgree(atlas, atlas.clip("spin"), new SplittableRandom(4));
  }

  @Test
  void anAnimationOutlivesAnEditThatRemovesItsFrame() {
    Atlas atlas = load(AtlasTest.ASEPRITE);
    FrameAnimation run = atlas.clip("run").animation();
    run.tick(0.3);
    Atlas.DECODER.refresh(atlas, load("{\"frames\": [" + frame("new", 1) + "]}"));
    assertEquals("c", atlas.frame(run).name());
    run.reset();
    assertEquals("new", atlas.frame(run).name());
  }

  @Test
  void aNumberThatTheAtlasLacksIsRefused() {
    Atlas atlas = load(AtlasTest.ASEPRITE);
    var other = FrameAnimation.of(new int[] {3}, 10, FrameAnimation.Mode.ONCE);
    var e = assertThrows(IllegalArgumentException.class, () -> atlas.frame(other));
    assertTrue(e.getMessage().contains("sheet.json has 3 frames, and no frame 3"), e.getMessage());
  }

  private static void assertAgree(Atlas atlas, Clip clip, SplittableRandom random) {
    FrameAnimation animation = clip.animation();
    AnimationSequence<String> sequence =
        AnimationSequence.<String>builder()
            .frames(animation)
            .build(clip.hasEnded(1e6) ? Mode.ONCE : Mode.REPEAT);
    assertEquals(clip.duration(), animation.duration());
    long now = 0;
    for (int step = 0; step < 200; step++) {
      Frame expected = clip.frameAt(now / 1e9);
      assertSame(expected, atlas.frame(animation));
      assertSame(expected, atlas.frame(sequence));
      assertEquals(animation.frame(), animation.frameAt(now / 1e9));
      assertEquals(clip.hasEnded(now / 1e9), animation.isComplete());
      long tick = tick(random);
      now += tick;
      assertEquals(animation.tick(tick / 1e9), sequence.tick(tick / 1e9));
    }
  }

  /** Returns nanoseconds that often end on the edge of a frame, and at times skip whole cycles. */
  private static long tick(SplittableRandom random) {
    return switch (random.nextInt(40)) {
      case 0 -> random.nextLong(300) * MILLI;
      case 1 -> random.nextLong(3 * MILLI);
      default -> random.nextLong(4) * MILLI;
    };
  }

  /** Returns what a clip shows in each millisecond until it ends, or in one endless cycle. */
  private static List<Frame> eachMilli(Clip clip) {
    Clip ending = clip.hasEnded(1e6) ? clip : clip.once();
    List<Frame> shown = new ArrayList<>();
    while (!ending.hasEnded(shown.size() / 1e3)) {
      shown.add(ending.frameAt(shown.size() / 1e3));
    }
    return shown;
  }

  private Atlas randomAtlas(SplittableRandom random) {
    int count = random.nextInt(2, 10);
    var frames = new StringJoiner(", ");
    for (int i = 0; i < count; i++) {
      frames.add(frame("hero " + i + ".aseprite", random.nextInt(1, 12)));
    }
    int split = random.nextInt(1, count);
    return load(
        "{\"frames\": [%s], \"meta\": {\"frameTags\": [%s, %s]}}"
            .formatted(frames, tag("a", 0, split - 1, random), tag("b", split, count - 1, random)));
  }

  private static String tag(String name, int from, int to, SplittableRandom random) {
    return "{\"name\": \"%s\", \"from\": %s, \"to\": %s, \"direction\": \"%s\", \"repeat\": %s}"
        .formatted(name, from, to, DIRECTIONS.get(random.nextInt(4)), random.nextInt(5));
  }

  private static String frame(String name, int millis) {
    return """
        {"filename": "%s", "frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": %s}"""
        .formatted(name, millis);
  }

  private Atlas load(String json) {
    var files = new Fixture(folder).with("sheet.png", Fixture.coordinates(16, 4));
    try (AssetScope assets = files.with("sheet.json", json).open()) {
      return assets.load("sheet.json", Atlas.DECODER);
    }
  }
}
