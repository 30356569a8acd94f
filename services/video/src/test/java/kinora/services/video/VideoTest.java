package kinora.services.video;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.Logger;
import java.util.stream.Stream;
import kinora.engine.api.Bounds;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;
import kinora.services.audio.Audio;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VideoTest {
  private static final int[] COLORS = {0xE02020, 0x20C040, 0x2040E0, 0xF0F0F0};
  private static final Rect VIEW = Rect.centered(Point.ORIGIN, 64, 32);

  @TempDir Path folder;

  /** Shows each colour for half a second. */
  private static final class Slides implements World {
    double time;
    VideoRecorder recorder;

    @Override
    public void update(double dt, Input input) {
      time += dt;
    }

    @Override
    public void afterSteps() {
      if (recorder != null) {
        recorder.capture(root(), VIEW);
      }
    }

    @Override
    public Bounds bounds() {
      return Bounds.of(64, 32);
    }

    @Override
    public Node root() {
      return Node.fill(VIEW, Color.rgb(COLORS[(int) (time * 2) % COLORS.length]));
    }
  }

  private Game<Slides> game() {
    return Game.of(host -> new Slides()).assets(folder).maxFrameTime(100);
  }

  private static void ffmpeg(String options, Path output) throws InterruptedException {
    List<String> command = new ArrayList<>(List.of(("ffmpeg -v quiet " + options).split(" ")));
    command.add(output.toString());
    try {
      assertEquals(0, new ProcessBuilder(command).start().waitFor());
    } catch (IOException e) {
      Assumptions.abort("ffmpeg is not installed");
    }
  }

  private static Optional<String> finish(Headless<Slides> game, VideoRecorder recorder)
      throws InterruptedException {
    List<Optional<String>> results = new ArrayList<>();
    game.world().recorder = null;
    recorder.finish(results::add);
    for (int i = 0; i < 12_000 && results.isEmpty(); i++) {
      Thread.sleep(5);
      game.frameWithoutDrawing(0);
    }
    return results.get(0);
  }

  /** Lets the player's clock start, runs it on, and returns once the picture has caught up. */
  private static void advance(Headless<?> game, VideoPlayer player, double seconds) {
    player.awaitPicture();
    game.frameWithoutDrawing(0);
    game.frameWithoutDrawing(seconds);
    player.awaitPicture();
  }

  private static void assertShows(int rgb, VideoPlayer player, int y) {
    int actual = player.image().argb(16, y);
    for (int shift = 0; shift < 24; shift += 8) {
      assertEquals(rgb >> shift & 255, actual >> shift & 255, 6, Integer.toHexString(actual));
    }
    assertEquals(255, actual >>> 24);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-i it's a $(run); 100%d.mp4", "-y a,b.GIF"})
  void aRecordedRunPlaysBackPausesSeeksAndLoops(String name) throws Exception {
    Path file = folder.resolve(name);
    try (var game = game().headless(64, 32)) {
      Video video = game.host().service(Video.class);
      VideoRecorder recorder = video.record(file, 64, 32, 10);
      game.world().recorder = recorder;
      game.frames(120);
      Optional<String> failure = finish(game, recorder);
      assumeTrue(!failure.orElse("").startsWith("Video needs ffmpeg"), "ffmpeg is not installed");
      assertEquals(Optional.empty(), failure);
      try (Stream<Path> files = Files.list(folder)) {
        assertEquals(List.of(file), files.toList());
      }

      VideoPlayer player = video.play(file, 32, 32).setLooping(true);
      advance(game, player, 0.75);
      assertEquals(2, player.duration(), 0.01);
      assertShows(COLORS[1], player, 16);
      assertShows(0, player, 2);
      advance(game, player.setPaused(true), 1);
      assertShows(COLORS[1], player, 16);
      player.seek(1.7);
      advance(game, player, 1);
      assertShows(COLORS[3], player, 16);
      advance(game, player.setPaused(false), 0.5);
      assertEquals(0.2, player.position(), 1e-6);
      assertShows(COLORS[0], player, 16);
      advance(game, player.setLooping(false), 5);
      assertTrue(player.hasEnded());
      assertShows(COLORS[3], player, 16);
    }
    assertEquals(List.of(), ProcessHandle.current().children().filter(VideoTest::lingers).toList());
  }

  private static boolean lingers(ProcessHandle child) {
    return child.onExit().completeOnTimeout(null, 30, TimeUnit.SECONDS).join() == null;
  }

  @Test
  void anAssetPlaysWithItsSound() throws InterruptedException {
    ffmpeg(
        "-f lavfi -i color=red:s=32x32:r=5:d=60 -f lavfi -i aevalsrc=0.25|-0.5:s=8000:d=60"
            + " -c:v rawvideo -c:a pcm_s16le",
        folder.resolve("a.nut"));
    var level = new float[2];
    Consumer<float[]> ear =
        samples -> System.arraycopy(samples, 0, level, 0, Math.min(2, samples.length));
    try (var game = game().service(Audio.loopback(48_000, ear)).headless(8, 8)) {
      VideoPlayer player = game.host().service(Video.class).playAsset("a.nut", 32, 32);
      advance(game, player, 0);
      while (!player.hasEnded() && Math.abs(level[0] - 0.25) > 1e-3) {
        Thread.sleep(10);
        game.frameWithoutDrawing(0.005);
      }
      assertArrayEquals(new float[] {0.25f, -0.5f}, level, 0.01f);
      player.setPaused(true);
      game.frames(3);
      assertArrayEquals(new float[2], level, 1e-3f);
    }
  }

  @Test
  void framesDoNotWaitForALongVideo() throws InterruptedException {
    Path file = folder.resolve("long.nut");
    ffmpeg("-f lavfi -i color=red:s=2x2:r=1:d=7200 -c:v rawvideo", file);
    try (var game = game().headless(8, 8)) {
      VideoPlayer player = game.host().service(Video.class).play(file, 1920, 1080);
      advance(game, player, 0);
      // Waiting would mean reading 58 GB of pictures.
      for (int i = 0; i < 70; i++) {
        game.frameWithoutDrawing(100);
      }
      assertEquals(7000, player.position(), 1e-6);
    }
  }

  @Test
  void aBadFileFailsWithItsCauseAndAFailedRecordingLosesNothing() throws Exception {
    ffmpeg("-f lavfi -i sine=d=0.1", folder.resolve("sound.wav"));
    Path junk = Files.writeString(folder.resolve("junk.mp4"), "junk");
    try (var game = game().headless(8, 8)) {
      Video video = game.host().service(Video.class);
      Map.of("junk.mp4", "Invalid data", "sound.wav", "holds no video", "no", "no such file")
          .forEach(
              (name, cause) -> {
                VideoPlayer player = video.play(folder.resolve(name), 8, 8);
                advance(game, player, 0);
                assertTrue(player.failure().orElseThrow().contains(cause), player.failure()::get);
              });
      assertTrue(finish(game, video.record(junk, 8, 8, 10)).orElseThrow().contains("no picture"));
      assertEquals("junk", Files.readString(junk));
    }
  }

  /** Returns an ffmpeg that runs a script, with its arguments, before the installed one. */
  private Path ffmpegAfter(String script) throws Exception {
    ffmpeg("-f lavfi -i sine=d=0.01", folder.resolve("installed.wav"));
    assumeTrue(Files.isExecutable(Path.of("/bin/sh")), "there is no shell");
    Path program = folder.resolve("ffmpeg.sh");
    Files.writeString(program, "#!/bin/sh\n" + script + "\nexec ffmpeg \"$@\"\n");
    assertTrue(program.toFile().setExecutable(true));
    return program;
  }

  private Optional<String> recordWith(Path program, Path file) throws InterruptedException {
    try (var game = game().service(Video.using(program)).headless(64, 32)) {
      VideoRecorder recorder = game.host().service(Video.class).record(file, 64, 32, 10);
      game.world().recorder = recorder;
      game.frames(12);
      return finish(game, recorder);
    }
  }

  @Test
  void withoutLibx264AnotherEncoderOfH264IsUsed() throws Exception {
    Path program =
        ffmpegAfter(
            """
            case "$*" in *libx264*) exit 1;; esac
            for word; do shift; [ "$word" = h264_mf ] && word=libx264; set -- "$@" "$word"; done
            """);
    Path file = folder.resolve("new/folder/a.mp4");
    assertEquals(Optional.empty(), recordWith(program, file));
    assertTrue(Files.readString(file, StandardCharsets.ISO_8859_1).contains("avcC"));
  }

  @Test
  void withNoEncoderOfH264TheRecordingSaysSoAndReplacesNothing() throws Exception {
    Path program = ffmpegAfter("case \"$*\" in *'-c:v '*264*) exit 1;; esac");
    Path file = Files.writeString(folder.resolve("a.mp4"), "older");
    String failure = recordWith(program, file).orElseThrow();
    assertTrue(
        failure.contains("a.mp4 cannot be written: this ffmpeg cannot encode H.264"), failure);
    assertEquals("older", Files.readString(file));
  }

  @Test
  void aRecordingThatHasNowhereToGoNamesTheGamesOwnPath() throws Exception {
    Path plain = Files.writeString(folder.resolve("plain"), "");
    Path file = plain.resolve("a.gif");
    assertEquals(
        Optional.of(file + " cannot be written: " + plain + " is not a folder"),
        recordWith(ffmpegAfter(""), file));
  }

  @Test
  void withoutFfmpegTheGameRunsAndSaysSoOnce() throws Exception {
    List<String> said = new CopyOnWriteArrayList<>();
    Logger log = Logger.getLogger("kinora.video");
    log.setFilter(record -> !said.add(record.getMessage()));
    Path file = Files.writeString(folder.resolve("a.mp4"), "a");
    try (var game = game().service(Video.using(folder.resolve("absent"))).headless(8, 8)) {
      Video video = game.host().service(Video.class);
      VideoRecorder recorder = video.record(folder.resolve("b.mp4"), 8, 8, 60);
      game.world().recorder = recorder;
      game.frames(30);
      VideoPlayer player = video.play(file, 8, 8);
      advance(game, player, 1);
      assertTrue(player.hasEnded());
      assertEquals(player.failure(), finish(game, recorder));
      assertEquals(List.of(player.failure().orElseThrow()), said);
    } finally {
      log.setFilter(null);
    }
  }
}
