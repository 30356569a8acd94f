package kinora.services.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import kinora.engine.api.scene.Node;
import kinora.engine.loop.ReplayException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingTest {
  private static final Request UNUSED = Request.get(URI.create("http://localhost/"));
  @TempDir Path folder;

  /** Records a game that does this with its reply, and returns the file as text. */
  private String record(Consumer<Reply> reading) throws Exception {
    try (var server =
            new Server(
                exchange -> {
                  exchange.getResponseHeaders().add("Set-Cookie", "cookie-secret");
                  exchange.getResponseHeaders().add("X-Rank", "7");
                  Server.answer(exchange, 200, "body-secret é");
                });
        var game =
            Asker.game(server.get("/?key=query-secret").withHeader("X-Key", "header-secret"))
                .recordTo(folder.resolve("run"))
                .headless(8, 8)) {
      Reply reply = Asker.await(game);
      game.frames(2);
      reading.accept(reply);
      game.frames(2);
    }
    return Files.readString(folder.resolve("run"), ISO_8859_1);
  }

  private static void replay(Path file, Consumer<Reply> reading) {
    try (var replay = Asker.game(UNUSED).replay(file)) {
      while (replay.world().reply.isEmpty() && replay.nextFrame()) {}
      reading.accept(replay.world().reply.orElseThrow());
      replay.playToEnd();
    }
  }

  private static void readRankAndBody(Reply reply) {
    assertEquals(200, reply.status());
    assertEquals(Optional.of("7"), reply.header("x-rank"));
    assertEquals(Optional.of("7"), reply.header("X-RANK"));
    assertEquals(Optional.empty(), reply.header("X-None"));
    assertEquals("body-secret é", reply.text());
  }

  @Test
  void aRecordingHoldsNothingThatTheGameDidNotRead() throws Exception {
    assertFalse(record(reply -> reply.header("X-Rank")).contains("secret"));
    replay(
        folder.resolve("run"),
        reply -> {
          assertEquals(Optional.of("7"), reply.header("X-Rank"));
          assertEquals("localhost answered 200", reply.summary());
        });
    assertThrows(ReplayException.class, () -> replay(folder.resolve("run"), Reply::body));
  }

  @Test
  void whatWasReadReplaysWheneverAndOnWhicheverThreadItWasRead() throws Exception {
    String file = record(reply -> CompletableFuture.runAsync(() -> readRankAndBody(reply)).join());
    assertFalse(file.contains("cookie-secret"));
    replay(folder.resolve("run"), RecordingTest::readRankAndBody);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aReplayDrawsWithoutThePartsThatTheRunNeverRead(boolean cut) throws Exception {
    String whole = record(reply -> reply.header("X-Rank"));
    Path file = folder.resolve("run");
    Files.writeString(file, whole.substring(0, whole.length() - (cut ? 1 : 0)), ISO_8859_1);
    List<Object> drawn = new ArrayList<>();
    try (var replay = Asker.game(UNUSED).backend("software").replay(file)) {
      while (replay.world().reply.isEmpty() && replay.nextFrame()) {}
      replay.world().picture =
          reply -> {
            drawn.addAll(List.of(reply.header("X-Rank"), reply.header("Set-Cookie")));
            return Node.batch(batch -> drawn.add(reply.text()));
          };
      int[] empty = replay.screenshot().toArgb();
      assertEquals(List.of(Optional.of("7"), Optional.empty(), ""), drawn);

      replay.world().picture = reply -> Node.empty().translated(Integer.parseInt(reply.text()), 0);
      assertArrayEquals(empty, replay.screenshot().toArgb());
      replay.world().picture = reply -> Node.empty().translated(Integer.parseInt("own fault"), 0);
      assertThrows(NumberFormatException.class, replay::screenshot);
      replay.playToEnd();
      assertEquals(replay.frameCount(), replay.framesPlayed());
    }
  }

  @Test
  void aStepThatReadsAMissingPartDiffersEvenAfterItWasDrawn() throws Exception {
    record(reply -> {});
    try (var replay = Asker.game(UNUSED).backend("software").replay(folder.resolve("run"))) {
      while (replay.world().reply.isEmpty() && replay.nextFrame()) {}
      replay.world().picture = reply -> Node.empty().translated(reply.body().length, 0);
      replay.screenshot();
      replay.world().step = Reply::body;
      String message = assertThrows(ReplayException.class, replay::playToEnd).getMessage();
      assertTrue(message.contains("the body of HTTP reply 1"), message);
    }
  }

  @Test
  void aReplyInTheFirstFormatReplays() {
    replay(Path.of("src/test/resources/reply-format-1.krec"), RecordingTest::readRankAndBody);
  }
}
