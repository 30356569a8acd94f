package kinora.services.http;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.logging.Logger;
import kinora.engine.api.Bounds;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Node;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;
import kinora.services.http.Reply.Failure;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HttpTest {
  private final AtomicInteger requests = new AtomicInteger();
  private final AtomicBoolean hungUp = new AtomicBoolean();
  private final List<Reply> replies = new ArrayList<>();
  private Server server;
  private Headless<Idle> game;
  private Http http;

  private static final class Idle implements World {
    @Override
    public Node root() {
      return Node.empty();
    }

    @Override
    public void update(double dt, Input input) {}

    @Override
    public Bounds bounds() {
      return Bounds.of(8, 8);
    }
  }

  @BeforeEach
  void start() throws IOException {
    server = new Server(this::serve);
    game = Game.of(host -> new Idle()).headless(8, 8);
    http = game.host().service(Http.class);
  }

  @AfterEach
  void close() {
    game.close();
    server.close();
  }

  private void serve(HttpExchange exchange) throws IOException {
    requests.incrementAndGet();
    switch (exchange.getRequestURI().getPath()) {
      case "/endless" -> trickle(exchange);
      case "/broken" -> Server.answer(exchange, 503, "later");
      default -> {
        exchange.getResponseHeaders().add("X-Query", exchange.getRequestURI().getRawQuery() + "");
        Server.answer(exchange, 200, "é" + Server.body(exchange));
      }
    }
  }

  private void trickle(HttpExchange exchange) {
    try (exchange) {
      exchange.sendResponseHeaders(200, 0);
      while (true) {
        exchange.getResponseBody().write(new byte[10]);
        exchange.getResponseBody().flush();
        Thread.sleep(5);
      }
    } catch (IOException | InterruptedException e) {
      hungUp.set(true);
    }
  }

  private void runUntil(BooleanSupplier done) throws InterruptedException {
    for (int i = 0; i < 12_000 && !done.getAsBoolean(); i++) {
      Thread.sleep(5);
      game.frameWithoutDrawing(0.01);
    }
    assertTrue(done.getAsBoolean());
  }

  private Reply fetch(Request request) throws InterruptedException {
    replies.clear();
    http.send(request, replies::add);
    runUntil(() -> !replies.isEmpty());
    return replies.get(0);
  }

  @Test
  void aReplyCarriesStatusHeadersAndBodyAndTextStaysText() throws InterruptedException {
    Reply reply = fetch(Request.postJson(server.get("/?a=1").uri(), "{}").withQuery("n", "&b=é #"));
    assertEquals("é{}", reply.text());
    assertEquals(Optional.of("a=1&n=%26b%3D%C3%A9+%23"), reply.header("x-QUERY"));
    Reply broken = fetch(server.get("/broken"));
    assertEquals(List.of(503, false), List.of(broken.status(), broken.isOk()));
    assertThrows(
        IllegalArgumentException.class, () -> server.get("/").withHeader("A", "b\r\nC: d"));
    assertThrows(IllegalArgumentException.class, () -> Request.get(URI.create("file:/a")));
  }

  @Test
  void framesGoOnDuringAnEndlessReplyAndCancellingHangsUp() throws InterruptedException {
    Http.Call call = http.send(server.get("/endless"), replies::add);
    runUntil(() -> requests.get() == 1);
    game.frames(100);
    call.cancel();
    runUntil(hungUp::get);
    assertEquals(List.of(), replies);
  }

  @Test
  void theTimeoutAndTheSizeLimitCoverTheBody() throws InterruptedException {
    Request endless = server.get("/endless");
    assertEquals(Optional.of(Failure.TOO_LARGE), fetch(endless.withSizeLimit(25)).failure());
    runUntil(hungUp::get);
    assertEquals(Optional.of(Failure.TOO_LARGE), fetch(server.get("/").withSizeLimit(1)).failure());
    assertEquals(Optional.of(Failure.TIMED_OUT), fetch(endless.withTimeout(0.1)).failure());
  }

  @Test
  void aServerThatIsDownIsNamedOnceAndUsedWhenItIsBack() throws Exception {
    List<String> said = new CopyOnWriteArrayList<>();
    Logger log = Logger.getLogger("kinora.http");
    log.setFilter(record -> !said.add(record.getMessage()));
    server.stop();
    try {
      for (int i = 0; i < 3; i++) {
        assertEquals(Optional.of(Failure.UNREACHABLE), fetch(server.get("/")).failure());
      }
    } finally {
      log.setFilter(null);
    }
    assertEquals(1, said.size());
    server.start();
    assertTrue(fetch(server.get("/")).isOk());
  }
}
