package kinora.engine.loop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.CRC32C;
import kinora.engine.api.AssetFile;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.core.time.CatchUp;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
  private static final int FRAMES = 40;
  private static final int JUMP_FRAME = 31;
  private static final int HEADER = "KINORA-REC".length() + 4;

  @TempDir Path folder;
  private Path file;
  private String story;
  private final List<Double> positions = new ArrayList<>();
  private int[] picture;

  /** The game as a replay meets it: another save, work that ends at once, and default options. */
  private static Game<Drift> later(Consumer<Drift> change) {
    return Game.<Drift>of(
            host -> {
              var world = new Drift(host, "other", CompletableFuture.completedFuture("loaded"));
              world.server.send(new byte[] {'!'});
              change.accept(world);
              return world;
            })
        .title("Drift")
        .backend("scripted");
  }

  private static Game<Drift> later() {
    return later(world -> {});
  }

  @BeforeEach
  void record() {
    file = folder.resolve("run.krec");
    var work = new CompletableFuture<String>();
    Game<Drift> original =
        Game.<Drift>of(host -> new Drift(host, "saved", work))
            .title("Drift")
            .backend("software")
            .seed(42)
            .arguments("hard", "né")
            .tickRate(90)
            .fit(Fit.EXPAND)
            .deadZone(0.3)
            .recordTo(file);
    var random = new Random(1);
    try (var game = original.headless(100, 60)) {
      for (int frame = 1; frame <= FRAMES; frame++) {
        switch (frame) {
          case 2 -> game.press(Key.RIGHT);
          case 4, 20 -> game.world().server.send("reply".getBytes(UTF_8));
          case 6 -> game.tap(Key.R);
          case 8 -> game.movePointer(70.5, 10);
          case 10 -> game.resize(200, 90);
          case 12 -> game.press(PointerButton.MIDDLE);
          case 14 -> work.complete("loaded");
          case 16 -> game.type("é😀");
          case 18 -> game.scroll(1, -2);
          case 22 -> {
            game.connectGamepad(2, "pad");
            game.press(2, GamepadButton.EAST);
            game.moveAxis(2, GamepadAxis.LEFT_Y, 0.7);
          }
          case 24 -> {
            game.host().window().setClipboard("copied");
            game.tap(Key.V);
          }
          case 26 -> game.setFocused(false);
          case 28 -> game.setFocused(true);
          case JUMP_FRAME -> game.tap(Key.SPACE);
          case 33 -> game.disconnectGamepad(2);
          case 35 -> game.removePointer(0);
          case 36, 37 -> game.setMinimized(frame == 36);
          default -> {}
        }
        game.frame(random.nextDouble() * 0.05);
        positions.add(game.world().x);
      }
      story = game.world().story.toString();
      picture = game.screenshot().toArgb();
    }
  }

  @Test
  void aReplayRepeatsEveryFrameAndThePicture() {
    assertEquals("42[hard, né]truesavedloadedé😀replycopied", story);
    try (var replay = later().backend("software").replay(file)) {
      assertEquals(FRAMES, replay.frameCount());
      assertTrue(replay.hasStateHashes() && replay.world().host.isReplaying());
      assertFalse(replay.isCutShort());
      for (double x : positions) {
        assertTrue(replay.nextFrame());
        assertEquals(x, replay.world().x);
      }
      assertFalse(replay.nextFrame());
      assertEquals(story, replay.world().story.toString());
      assertArrayEquals(picture, replay.screenshot().toArgb());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void theFixtureOfEachFormatStillPlays(int format) {
    try (var replay = later().replay(fixture(format))) {
      replay.playToEnd();
      assertEquals(FRAMES, replay.framesPlayed());
      assertEquals(story, replay.world().story.toString());
    }
  }

  @Test
  void theSameRunIsStillWrittenAsTheNewestFixtureWas() throws IOException {
    assertEquals(chunksAfterTheHeader(fixture(2)), chunksAfterTheHeader(file));
  }

  @Test
  void aDifferenceNamesTheReleaseThatMadeTheRecordingIfThatIsAnother() {
    Game<Drift> changed = later(world -> world.jump = 6);
    try (var old = changed.replay(fixture(1));
        var own = changed.replay(file)) {
      String message = assertThrows(ReplayException.class, old::playToEnd).getMessage();
      assertTrue(message.contains("recorded with Kinora 0.1.0 and this is "), message);
      message = assertThrows(ReplayException.class, own::playToEnd).getMessage();
      assertFalse(message.contains("Kinora"), message);
    }
  }

  @Test
  void aRecordingThatTurnsToZerosAnywherePlaysLikeOneCutThere() throws IOException {
    byte[] whole = Files.readAllBytes(file);
    for (int length = 600; length < whole.length; length += 23) {
      int end = length;
      while (whole[end] == 0) {
        end++;
      }
      Files.write(file, Arrays.copyOf(whole, end));
      long frames;
      try (var cut = later().replay(file)) {
        frames = cut.frameCount();
      }
      Files.write(
          file, Arrays.copyOf(Arrays.copyOf(whole, length), whole.length + length % 2 * 99));
      try (var zeroed = later().replay(file)) {
        zeroed.playToEnd();
        assertTrue(zeroed.isCutShort());
        assertEquals(frames, zeroed.frameCount(), "zeros from " + length);
      }
    }
    Arrays.fill(whole, 1000, 1500, (byte) 0);
    Files.write(file, whole);
    assertRefused("is damaged near byte", later());
  }

  @Test
  void laterRunsKeepTheRecordingsOfCrashesAndOfTheLastTenRuns() throws IOException {
    Game<Drift> rules = later().recordTo(file);
    try (var game = rules.headless(8, 6)) {
      game.tap(Key.X);
      assertThrows(ArithmeticException.class, () -> game.frame(0.1));
    }
    byte[] killed;
    try (var game = rules.headless(8, 6)) {
      game.frames(2);
      killed = Files.readAllBytes(file);
    }
    Files.write(file, killed);
    for (int frames = 1; frames <= 13; frames++) {
      try (var game = rules.headless(8, 6)) {
        game.frames(frames);
      }
    }
    try (var crash = later().replay(folder.resolve("run.crashed-1.krec"));
        var previous = later().replay(folder.resolve("run.earlier-13.krec"));
        var files = Files.list(folder)) {
      assertThrows(ArithmeticException.class, crash::playToEnd);
      assertEquals(12, previous.frameCount());
      assertEquals(1 + 2 + 10, files.count());
    }
    assertArrayEquals(killed, Files.readAllBytes(folder.resolve("run.crashed-2.krec")));
  }

  @Test
  void aChangedRuleIsReportedAtTheFirstFrameThatItAffects() {
    try (var replay = later(world -> world.jump = Math.nextUp(5.0f)).replay(file)) {
      var thrown = assertThrows(ReplayException.class, replay::playToEnd);
      assertEquals(OptionalLong.of(JUMP_FRAME), thrown.firstDifferingFrame());
      assertTrue(thrown.getMessage().contains("at frame 31: the state hash"), thrown.getMessage());
    }
  }

  @Test
  void aReadThatWasNotRecordedIsADifference() {
    Game<Drift> game = later(world -> world.host.inbox().read("more", () -> new byte[0]));
    var thrown = assertThrows(ReplayException.class, () -> game.replay(file));
    assertEquals(OptionalLong.of(0), thrown.firstDifferingFrame());
  }

  @Test
  void aBackgroundLoadArrivesInItsRecordedFrame() throws IOException {
    Files.writeString(folder.resolve("level.txt"), "level");
    Game<Probe> rules = Probe.game().assets(folder);
    Consumer<Probe> load =
        world ->
            world
                .host
                .assets()
                .loadLater("level.txt", AssetFile::text)
                .whenDone(done -> world.calls.add(done.get()));
    List<String> calls;
    try (var game = rules.recordTo(file).headless(8, 6)) {
      load.accept(game.world());
      game.frameWithoutDrawing(0);
      calls = List.copyOf(game.world().calls);
    }
    assertEquals("level", calls.get(0));
    try (var replay = rules.replay(file)) {
      load.accept(replay.world());
      replay.playToEnd();
      assertEquals(calls, replay.world().calls);
    }
    try (var replay = rules.replay(file)) {
      var thrown = assertThrows(ReplayException.class, replay::playToEnd);
      assertEquals(OptionalLong.of(1), thrown.firstDifferingFrame());
    }
  }

  private static Game<Probe> readingAsItCloses(List<Byte> read) {
    return Game.<Probe>of(
            host -> {
              var world = new Probe(host);
              world.onClose = () -> read.add(host.inbox().read("best", () -> new byte[] {7})[0]);
              return world;
            })
        .backend("scripted");
  }

  @Test
  void aReplayCanBeLeftEarlyByAWorldThatReadsAsItCloses() {
    List<Byte> read = new ArrayList<>();
    Game<Probe> rules = readingAsItCloses(read);
    try (var game = rules.recordTo(file).headless(8, 6)) {
      game.frames(3);
    }
    try (var replay = rules.replay(file)) {
      replay.playToEnd();
    }
    try (var replay = rules.replay(file)) {
      replay.nextFrame();
    }
    assertEquals(List.of((byte) 7, (byte) 7), read);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 99})
  void aWorldThatReadsAsItClosesPlaysUpToAnyCut(int zeros) throws IOException {
    List<Byte> read = new ArrayList<>();
    Game<Probe> rules = readingAsItCloses(read);
    long built;
    try (var game = rules.recordTo(file).headless(8, 6)) {
      built = Files.size(file);
      game.frames(2);
    }
    byte[] whole = Files.readAllBytes(file);
    for (int length = (int) built; length < whole.length; length++) {
      read.clear();
      Files.write(file, Arrays.copyOf(Arrays.copyOf(whole, length), length + zeros));
      try (var replay = rules.replay(file)) {
        replay.playToEnd();
        assertEquals(replay.frameCount(), replay.framesPlayed());
      }
    }
    assertEquals(List.of((byte) 7), read, "a read that lies before the cut is still given");
  }

  @Test
  void aRecordingOfACrashIsOnDiskAtOnceAndRepeatsIt() throws IOException {
    Path copy = folder.resolve("killed.krec");
    String crash;
    try (var game = later().fixedStep(50, CatchUp.of(3, 1)).recordTo(file).headless(8, 6)) {
      game.frames(5);
      game.tap(Key.X);
      crash = assertThrows(ArithmeticException.class, () -> game.frame(0.1)).getMessage();
      Files.copy(file, copy);
    }
    for (Path recording : List.of(file, copy)) {
      try (var replay = later().replay(recording)) {
        assertEquals(recording.equals(copy), replay.isCutShort());
        assertEquals(
            crash, assertThrows(ArithmeticException.class, replay::playToEnd).getMessage());
      }
    }
  }

  @Test
  void aRecordingCutAnywherePlaysUpToTheCut() throws IOException {
    byte[] whole = Files.readAllBytes(file);
    long most = -1;
    for (int length = 0; length < whole.length; length += length < 1200 ? 3 : 11) {
      Files.write(file, Arrays.copyOf(whole, length));
      try (var replay = later().replay(file)) {
        replay.playToEnd();
        assertTrue(replay.isCutShort());
        assertTrue(replay.framesPlayed() >= Math.max(most, replay.frameCount() - 1));
        most = replay.framesPlayed();
      } catch (ReplayException e) {
        assertEquals(-1, most, "only a cut before the first world is an error: " + e.getMessage());
      }
    }
    assertEquals(FRAMES, most);
  }

  @Test
  void anyChangedBitIsReportedBeforeTheGameStarts() throws IOException {
    byte[] whole = Files.readAllBytes(file);
    var random = new Random(2);
    for (int i = 0; i < 500; i++) {
      byte[] damaged = whole.clone();
      damaged[HEADER + random.nextInt(whole.length - HEADER)] ^= (byte) (1 << random.nextInt(8));
      Files.write(file, damaged);
      assertRefused("is damaged near byte", later(world -> fail()));
    }
  }

  /** Damage with correct checksums, which only the checks on content can catch. */
  @Test
  @Timeout(60)
  void fuzzedContentPlaysOrGetsAClearError() throws IOException {
    byte[] whole = Files.readAllBytes(file);
    var random = new Random(3);
    int refused = 0;
    for (int i = 0; i < 500; i++) {
      Files.write(file, fuzzed(whole, random));
      try (var replay = later().replay(file)) {
        replay.playToEnd();
      } catch (ReplayException e) {
        assertEquals(1, e.getMessage().lines().count(), e.getMessage());
        refused++;
      } catch (ArithmeticException e) {
        assertTrue(e.getMessage().startsWith("crashed"), "a key turned into X");
      }
    }
    assertTrue(refused > 250, refused + " refused");
  }

  @Test
  void anotherGamesRecordingIsRefused() {
    assertRefused("from another game: \"Drift\", not \"Pong\"", later().title("Pong"));
    later().title("Drift 2").id("Drift").replay(file).close();
    later().id("").recordTo(file).headless(8, 6).close();
    Game<Probe> untitled =
        Game.of(
            host -> {
              host.inbox().read("save", () -> new byte[0]);
              return new Probe(host);
            });
    assertRefused("from another game: \"kinora.engine.loop.Drift\"", untitled);
  }

  @Test
  void aNewerFormatAndOtherFilesAreRefused() throws IOException {
    Files.write(file, ByteBuffer.wrap(Files.readAllBytes(file)).putInt(HEADER - 4, 3).array());
    assertRefused("has format 3, and this Kinora reads up to 2", later());
    Files.writeString(file, "a shopping list");
    assertRefused("is not a Kinora recording", later());
    Files.delete(file);
    assertRefused("Cannot read the recording", later());
  }

  @Test
  void aWindowedRunReplaysHeadlessAndInAWindowOfAnotherSize() {
    List<Drift> worlds = new ArrayList<>();
    Function<Host, World> builder =
        host -> {
          worlds.add(new Drift(host, "", CompletableFuture.completedFuture("")));
          return worlds.get(worlds.size() - 1);
        };
    ScriptedBackend.prepare().events.add(events -> events.pointerMoved(0, 10, 10));
    Launch.of(builder, "--backend", "scripted", "--record", file, "--frames", 20);
    var success = new Launch(0, "Replayed 20 of 20 frames, with every state hash equal", "");
    assertEquals(success, Launch.of(builder, "--headless", "--replay", file));

    ScriptedBackend.Window window = ScriptedBackend.prepare();
    window.events.add(events -> events.key(Key.X, true));
    assertEquals(
        success, Launch.of(builder, "--backend=scripted", "--size=50x50", "--replay", file));
    assertTrue(window.calls.contains("render 50x50"));
    assertEquals(worlds.get(0).x, worlds.get(2).x);

    Launch changed =
        Launch.of(
            builder.andThen(
                world -> {
                  ((Drift) world).x = 1;
                  return world;
                }),
            "--headless",
            "--replay",
            file);
    assertEquals(1, changed.status());
    assertTrue(changed.err().contains("differs at frame 1:"), changed.err());
  }

  @Test
  void aFullDiskEndsTheRecordingAndNotTheGame() {
    Path full = Path.of("/dev/full");
    assumeTrue(Files.isWritable(full), "needs /dev/full");
    Headless<Drift> game = later().recordTo(full).headless(8, 6);
    game.frames(3);
    String message = assertThrows(ReplayException.class, game::close).getMessage();
    assertTrue(message.contains("stops early"), message);
  }

  private static Path fixture(int format) {
    return Path.of("src/test/resources/drift-format-" + format + ".krec");
  }

  /** The first chunk names the release, and every checksum depends on it. */
  private static List<String> chunksAfterTheHeader(Path recording) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(recording)).position(HEADER);
    List<String> chunks = new ArrayList<>();
    while (in.hasRemaining()) {
      byte kind = in.get();
      var payload = new byte[in.getInt()];
      in.position(in.position() + 4).get(payload).getInt();
      chunks.add(kind + " " + HexFormat.of().formatHex(payload));
    }
    return chunks.subList(1, chunks.size());
  }

  private void assertRefused(String expected, Game<?> game) {
    var thrown = assertThrows(ReplayException.class, () -> game.replay(file));
    assertTrue(thrown.getMessage().contains(expected), thrown.getMessage());
    assertTrue(thrown.getMessage().contains("run.krec"), thrown.getMessage());
    assertEquals(OptionalLong.empty(), thrown.firstDifferingFrame());
  }

  /** Changes the kind, the length or a few bytes of one early chunk, and repairs the checksums. */
  private static byte[] fuzzed(byte[] whole, Random random) {
    ByteBuffer in = ByteBuffer.wrap(whole).position(HEADER);
    ByteBuffer out = ByteBuffer.allocate(whole.length + 16).put(whole, 0, HEADER);
    var check = new CRC32C();
    for (int victim = random.nextInt(110); in.hasRemaining(); victim--) {
      byte kind = in.get();
      var payload = new byte[in.getInt()];
      in.position(in.position() + 4).get(payload).getInt();
      if (victim == 0 && random.nextInt(8) == 0) {
        kind = (byte) random.nextInt(9);
      } else if (victim == 0 && (payload.length == 0 || random.nextInt(4) == 0)) {
        payload = Arrays.copyOf(payload, random.nextInt(payload.length + 16));
      } else if (victim == 0) {
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
          payload[random.nextInt(payload.length)] = (byte) random.nextInt(256);
        }
      }
      byte[] head = ByteBuffer.allocate(5).put(kind).putInt(payload.length).array();
      for (byte[] part : List.of(head, payload)) {
        check.update(part);
        out.put(part).putInt((int) check.getValue());
      }
    }
    return Arrays.copyOf(out.array(), out.position());
  }
}
