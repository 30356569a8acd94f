package kinora.web.tests.services;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import kinora.web.tests.Chromium;
import kinora.web.tests.Sites;
import kinora.web.tests.Tab;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A game's HTTP, against a server on loopback that is not the page's origin. */
class FetchTest {
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<String> paths = new CopyOnWriteArrayList<>();
  private final List<String> batches = new CopyOnWriteArrayList<>();
  private final Map<String, String> stored = new ConcurrentHashMap<>();
  private final AtomicInteger hangUps = new AtomicInteger();
  private final BrowserContext profile =
      Chromium.newProfile(new Browser.NewContextOptions().setViewportSize(64, 64));
  private final Tab tab = new Tab(profile);
  private HttpServer server;

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::serve);
    server.setExecutor(threads);
    server.start();
    tab.visit(Sites.of(ServicesProbe.class), "wait");
  }

  @AfterEach
  void stop() {
    profile.close();
    server.stop(0);
    threads.shutdownNow();
  }

  private void serve(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    Headers reply = exchange.getResponseHeaders();
    if (!path.equals("/private")) {
      List.of("Allow-Origin", "Allow-Methods", "Allow-Headers", "Expose-Headers")
          .forEach(name -> reply.add("Access-Control-" + name, "*"));
    }
    if (exchange.getRequestMethod().equals("OPTIONS")) {
      answer(exchange, 204, "");
      return;
    }
    String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    paths.add(path);
    switch (path) {
      case "/endless" -> trickle(exchange);
      case "/moved" -> {
        reply.add("Location", "http://localhost:" + server.getAddress().getPort() + "/echo");
        answer(exchange, 307, "");
      }
      case "/saves/run" -> store(exchange, body);
      case "/saves/busy" -> {
        reply.add("Retry-After", "Tue, 31 Dec 2999 23:59:59 GMT");
        answer(exchange, 503, "later");
      }
      case "/events" -> {
        batches.add(body);
        answer(exchange, batches.size() == 1 ? 500 : 204, "");
      }
      default -> {
        String query = exchange.getRequestURI().getRawQuery();
        reply.add("X-Query", query == null ? "" : query);
        reply.add("Cache-Control", "max-age=3600");
        String key = exchange.getRequestHeaders().getFirst("X-Key");
        answer(exchange, 200, exchange.getRequestMethod() + "," + key + "," + body);
      }
    }
  }

  private void store(HttpExchange exchange, String body) throws IOException {
    if (exchange.getRequestMethod().equals("GET")) {
      exchange.getResponseHeaders().add("ETag", "\"1\"");
      answer(exchange, 200, stored.get("run"));
    } else {
      boolean mustBeNew = "*".equals(exchange.getRequestHeaders().getFirst("If-None-Match"));
      answer(exchange, mustBeNew && stored.putIfAbsent("run", body) == null ? 204 : 412, "");
    }
  }

  private void trickle(HttpExchange exchange) {
    try (exchange) {
      exchange.sendResponseHeaders(200, 0);
      while (true) {
        exchange.getResponseBody().write(new byte[100]);
        exchange.getResponseBody().flush();
        Thread.sleep(5);
      }
    } catch (IOException | InterruptedException e) {
      hangUps.incrementAndGet();
    }
  }

  private static void answer(HttpExchange exchange, int status, String body) throws IOException {
    try (exchange) {
      byte[] bytes = body.getBytes(UTF_8);
      exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
      exchange.getResponseBody().write(bytes);
    }
  }

  private void order(String order) {
    String address = " http://127.0.0.1:" + server.getAddress().getPort() + "/";
    tab.page.evaluate(
        "order => (globalThis.orders ??= []).push(order)", "http " + order.replace(" /", address));
  }

  private String fetch(String order) {
    order(order);
    return tab.awaitLine("reply ");
  }

  @Test
  void aReplyCarriesStatusHeadersAndBodyAndIsNeverFromTheCache() {
    assertEquals(
        "200 PUT,a:b,é q=%26b%3D%C3%A9%23", fetch("PUT /echo body é X-Key a:b query &b=é#"));
    assertEquals("503 later", fetch("GET /saves/busy"));
    assertEquals("200 GET,null,", fetch("GET /echo"));
    assertEquals("200 GET,null,", fetch("GET /echo Cookie a=1"));
    assertEquals(4, paths.size());
    assertTrue(tab.lines.stream().anyMatch(line -> line.contains("the header Cookie")));
  }

  @Test
  void cancellingTheSizeLimitAndTheTimeoutEachHangUp() {
    order("GET /endless");
    tab.await("the request", () -> paths.size() == 1);
    order("cancel");
    tab.await("the hanging up", () -> hangUps.get() == 1);
    assertEquals("TOO_LARGE", fetch("GET /endless limit 5000"));
    assertEquals("TOO_LARGE", fetch("GET /echo limit 1"));
    assertEquals("TIMED_OUT", fetch("GET /endless timeout 0.3"));
    tab.await(
        "the hanging up", () -> hangUps.get() == paths.stream().filter("/endless"::equals).count());
  }

  @Test
  void onlyARequestWithNoSecretFollowsARedirect() {
    assertEquals("302", fetch("GET /moved X-Key secret"));
    assertTrue(tab.awaitLine("summary ").contains("use the final address"));
    assertEquals("302", fetch("POST /moved body secret"));
    assertFalse(paths.contains("/echo"));
    assertEquals("200 GET,null,", fetch("GET /moved Accept any"));
    assertEquals("localhost answered 200", tab.awaitLine("summary "));
  }

  @Test
  void whatTheBrowserRefusesIsNamedAndQuotesNoSecret() {
    assertEquals("UNREACHABLE", fetch("GET /private query secret"));
    String summary = tab.awaitLine("summary ");
    assertTrue(summary.contains("CORS") && !summary.contains("secret"), summary);
    assertEquals("UNREACHABLE", fetch("GET /echo body text"));
    assertTrue(tab.awaitLine("summary ").contains("no body with GET"));
  }

  @Test
  void savesAreWrittenOnConditionAndLeaveABusyServerAlone() {
    order("save /saves");
    for (String expected : List.of("true", "false", "one")) {
      assertEquals(expected, tab.awaitLine("save "));
    }
    assertEquals("java.io.IOException: 127.0.0.1 answered 503", tab.awaitLine("save "));
    assertTrue(tab.awaitLine("save ").contains("asked to be left alone for 86"));
  }

  @Test
  void analyticsAreSentAgainAndTheLastGoAsThePageIsLeft() {
    order("track /events");
    tab.await("the second try", () -> batches.size() == 2);
    assertEquals(batches.get(0), batches.get(1));
    assertEquals(2, batches.get(0).lines().count());
    tab.page.waitForFunction(
        "performance.getEntriesByType('resource').filter(r => r.name.endsWith('/events')).length > 1");
    tab.page.navigate("about:blank");
    tab.await("the last batch", () -> batches.size() == 3);
    assertTrue(batches.get(2).contains("\"c\""), batches.get(2));
  }
}
