package kinora.services.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import kinora.engine.app.analytics.AnalyticsEvent;
import kinora.engine.app.save.RemoteRefusedException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RedirectTest {
  private final List<String> arrived = new CopyOnWriteArrayList<>();
  private volatile String requested;
  private Server own;
  private Server other;
  private volatile int status;
  private volatile int endStatus = 200;
  private volatile String location;

  @BeforeEach
  void start() throws IOException {
    own = new Server(this::serve);
    other = new Server(this::serve);
  }

  @AfterEach
  void stop() {
    own.close();
    other.close();
  }

  private void serve(HttpExchange exchange) throws IOException {
    String body = Server.body(exchange);
    if (exchange.getRequestURI().toString().contains("end")) {
      requested = exchange.getRequestURI().toString();
      var headers = exchange.getRequestHeaders();
      arrived.add(
          String.join(
                  " ",
                  exchange.getRequestMethod(),
                  headers.getFirst("Accept"),
                  headers.getFirst("X-Key"),
                  body)
              .strip());
      Server.answer(exchange, endStatus, "");
    } else {
      exchange.getResponseHeaders().add("Location", location);
      Server.answer(exchange, status, "a page that says where");
    }
  }

  private Request redirected(int status, Server to) {
    this.status = status;
    location = to.equals(own) ? "/end" : to.get("/end?token=secret").uri().toString();
    return own.get("/start").withHeader("X-Key", "key").withHeader("Accept", "any");
  }

  @ParameterizedTest
  @CsvSource({
    "GET, 302, true, GET any key",
    "GET, 307, false, GET any null",
    "POST, 302, true, GET any key",
    "POST, 303, false, GET any null",
    "POST, 308, true, POST any key body",
    "PUT, 301, true, PUT any key body",
    "POST, 307, false,",
    "PUT, 302, false,"
  })
  void secretsStayAtTheirOrigin(String method, int status, boolean stays, String expected)
      throws InterruptedException {
    Request request = redirected(status, stays ? own : other);
    request = request.to(method, request.uri());
    Reply reply =
        Asker.fetch(
            method.equals("GET")
                ? request.withSizeLimit(1)
                : request.withBody("text/plain", "body".getBytes(UTF_8)));
    assertEquals(expected == null ? List.of() : List.of(expected), arrived);
    assertEquals(expected == null ? status : 200, reply.status());
    assertFalse(reply.summary().contains("secret"));
  }

  @ParameterizedTest
  @CsvSource({
    "/my end, /my%20end",
    "/end?a=1|2 3, /end?a=1%7C2%203",
    "/[end]?a[]=%20&b=5%#c d, /%5Bend%5D?a[]=%20&b=5%25",
    "/end\u00c3\u00a9, /end%C3%A9",
    "../../end, /end",
    "/a/../../end/., /end/",
    "./a//b/../end, /d/a//end",
    "?end, /d/up?end"
  })
  void aLooseAddressLeadsWhereABrowserGoes(String written, String expected)
      throws InterruptedException {
    status = 302;
    location = written;
    assertEquals(200, Asker.fetch(own.get("/d/up?old").withHeader("X-Key", "key")).status());
    assertEquals(expected, requested);
    assertEquals(List.of("GET null key"), arrived);
  }

  @Test
  void aLooseAddressTakesNoSecretToAnotherOrigin() throws InterruptedException {
    Request request = redirected(302, own);
    String elsewhere = other.get("").uri().getAuthority();
    location = "//" + elsewhere + "/../my end";
    assertEquals(200, Asker.fetch(request).status());
    assertEquals("/my%20end", requested);
    location = "//" + request.uri().getAuthority() + "\\@" + elsewhere + "/end";
    assertEquals(302, Asker.fetch(request).status());
    assertEquals(List.of("GET any null"), arrived);
  }

  @Test
  void aLoopOrABadAddressEndsInTheRedirectItself() throws InterruptedException {
    Request request = redirected(302, own);
    for (String bad : List.of("/start", "file:///a", "not an address", "http://[", "http:end")) {
      location = bad;
      assertEquals(302, Asker.fetch(request).status());
    }
  }

  @Test
  void aSaveCountsOnlyIfItsOwnOriginGotItsBody() throws Exception {
    byte[] save = "save".getBytes(UTF_8);
    HttpSaves dropped = HttpSaves.of(redirected(303, own));
    assertThrows(RemoteRefusedException.class, () -> dropped.write("run", save, Optional.empty()));
    HttpSaves moved = HttpSaves.of(redirected(307, other));
    assertThrows(RemoteRefusedException.class, () -> moved.write("run", save, Optional.empty()));
    assertTrue(HttpSaves.of(redirected(308, own)).write("run", save, Optional.empty()));
    assertEquals(List.of("PUT any key save"), arrived);
    endStatus = 404;
    assertThrows(
        RemoteRefusedException.class, () -> HttpSaves.of(redirected(302, other)).read("run"));
  }

  @Test
  void analyticsThatHaveMovedKeepTheirBody() throws InterruptedException {
    var event = AnalyticsEvent.of("a", Instant.EPOCH, Map.of());
    try (var sink = HttpAnalytics.of(redirected(301, own), 1, 1)) {
      sink.accept(event);
      for (int i = 0; i < 12_000 && arrived.isEmpty(); i++) {
        Thread.sleep(5);
      }
    }
    assertEquals(List.of("POST any key " + event.toJson()), arrived);
  }

  @Test
  void aRefusalQuotesNoSecret() {
    for (Executable bad :
        List.<Executable>of(
            () -> own.get("/").withHeader("Authorization", "Bearer secret\n"),
            () -> Request.get(URI.create("https://my_host/?key=secret")),
            () -> Request.get(URI.create("localhost/?key=secret")))) {
      var refusal = assertThrows(IllegalArgumentException.class, bad);
      assertFalse(refusal.getMessage().contains("secret"));
      assertNull(refusal.getCause());
    }
  }
}
