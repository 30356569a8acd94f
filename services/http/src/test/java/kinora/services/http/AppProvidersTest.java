package kinora.services.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import kinora.engine.app.analytics.AnalyticsEvent;
import kinora.engine.app.save.RemoteCopy;
import kinora.engine.app.save.RemoteRefusedException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppProvidersTest {
  private final Map<String, String> stored = new ConcurrentHashMap<>();
  private volatile int refusal;

  private void store(HttpExchange exchange) throws IOException {
    String address = exchange.getRequestURI().toString();
    String content = stored.get(address);
    String tag = "\"" + content + "\"";
    if (refusal != 0) {
      Server.answer(exchange, refusal, "");
    } else if (exchange.getRequestMethod().equals("GET")) {
      exchange.getResponseHeaders().add("ETag", tag);
      Server.answer(exchange, content == null ? 404 : 200, content == null ? "" : content);
    } else if (content == null
        ? "*".equals(exchange.getRequestHeaders().getFirst("If-None-Match"))
        : tag.equals(exchange.getRequestHeaders().getFirst("If-Match"))) {
      stored.put(address, Server.body(exchange));
      Server.answer(exchange, 204, "");
    } else {
      Server.answer(exchange, 412, "");
    }
  }

  @Test
  void aSaveIsWrittenOnlyOverTheCopyThatWasRead() throws Exception {
    try (var server = new Server(this::store)) {
      HttpSaves saves = HttpSaves.of(server.get("/saves/?user=1"));
      assertEquals(Optional.empty(), saves.read("run"));
      assertTrue(saves.write("run", "a".getBytes(UTF_8), Optional.empty()));
      assertFalse(saves.write("run", "b".getBytes(UTF_8), Optional.empty()));
      RemoteCopy copy = saves.read("run").orElseThrow();
      assertArrayEquals("a".getBytes(UTF_8), copy.content());
      assertTrue(saves.write("run", "c".getBytes(UTF_8), Optional.of(copy.revision())));
      assertFalse(saves.write("run", "d".getBytes(UTF_8), Optional.of(copy.revision())));
      assertEquals(Map.of("/saves/run?user=1", "c"), stored);
      refusal = 503;
      assertEquals(
          IOException.class, assertThrows(IOException.class, () -> saves.read("run")).getClass());
      refusal = 403;
      assertThrows(RemoteRefusedException.class, () -> saves.read("run"));
    }
  }

  @Test
  void aSaveThatWasWrittenCanBeReadWhateverItsSize() throws Exception {
    byte[] large = new byte[17 << 20];
    try (var server =
        new Server(
            exchange -> {
              exchange.getResponseHeaders().add("ETag", "\"1\"");
              Server.answer(exchange, 200, new String(large, UTF_8));
            })) {
      assertArrayEquals(large, HttpSaves.of(server.get("/")).read("run").orElseThrow().content());
      HttpSaves small = HttpSaves.of(server.get("/").withSizeLimit(10));
      assertThrows(
          RemoteRefusedException.class, () -> small.write("run", new byte[11], Optional.empty()));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "429 | 3600 | 1",
        "503 | 99999999999999999999999 | 1",
        "503 | Tue, 31 Dec 2999 23:59:59 GMT | 1",
        "503 | Fri, 31 Dec 1999 23:59:59 GMT | 2",
        "429 | 0 | 2",
        "429 | soon | 2"
      })
  void aServerThatAsksForARestGetsIt(int status, String retryAfter, int expected) throws Exception {
    var requests = new AtomicInteger();
    try (var server =
        new Server(
            exchange -> {
              requests.incrementAndGet();
              exchange.getResponseHeaders().add("Retry-After", retryAfter);
              Server.answer(exchange, status, "");
            })) {
      HttpSaves saves = HttpSaves.of(server.get("/"));
      for (String slot : List.of("run", "settings")) {
        assertEquals(
            IOException.class, assertThrows(IOException.class, () -> saves.read(slot)).getClass());
      }
      assertEquals(expected, requests.get());
    }
  }

  @Test
  void analyticsLeaveARestingServerAloneEvenAsTheyClose() throws Exception {
    var requests = new Semaphore(0);
    try (var server =
        new Server(
            exchange -> {
              exchange.getResponseHeaders().add("Retry-After", "3600");
              Server.answer(exchange, 429, "");
              requests.release();
            })) {
      try (var sink = HttpAnalytics.of(server.get("/"), 1, 0.001)) {
        sink.accept(AnalyticsEvent.of("a", Instant.EPOCH, Map.of()));
        sink.accept(AnalyticsEvent.of("b", Instant.EPOCH, Map.of()));
        assertTrue(requests.tryAcquire(60, TimeUnit.SECONDS));
        assertFalse(requests.tryAcquire(100, TimeUnit.MILLISECONDS));
      }
      assertEquals(0, requests.availablePermits());
    }
  }

  @Test
  void analyticsGoInBatchesAndOutlastAFailingServer() throws Exception {
    BlockingQueue<String> batches = new LinkedBlockingQueue<>();
    var attempts = new AtomicInteger();
    List<AnalyticsEvent> events =
        Stream.of("a", "b", "c").map(n -> AnalyticsEvent.of(n, Instant.EPOCH, Map.of())).toList();
    try (var server =
        new Server(
            exchange -> {
              boolean up = attempts.incrementAndGet() > 1;
              if (up) {
                batches.add(Server.body(exchange));
              }
              Server.answer(exchange, up ? 204 : 500, "");
            })) {
      try (var sink = HttpAnalytics.of(server.get("/"), 2, 3600)) {
        events.forEach(sink::accept);
        assertEquals(
            events.get(0).toJson() + "\n" + events.get(1).toJson() + "\n",
            batches.poll(60, TimeUnit.SECONDS));
      }
      assertEquals(events.get(2).toJson() + "\n", batches.poll(60, TimeUnit.SECONDS));
    }
  }
}
