package kinora.services.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import kinora.engine.loop.ReplayException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

  @Test
  void aReplyInTheFirstFormatReplays() {
    replay(Path.of("src/test/resources/reply-format-1.krec"), RecordingTest::readRankAndBody);
  }
}
