package kinora.bench.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kinora.bench.draw.Scenes.HEIGHT;
import static kinora.bench.draw.Scenes.WIDTH;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import kinora.bench.harness.Command;
import kinora.bench.harness.Scratch;

/** Plays a folder's page in a new Chromium, with {@code frame-timer.js} put before its scripts. */
final class TimedPage {
  static final String BROWSER = "chromium";

  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html",
          "js",
          "text/javascript",
          "mjs",
          "text/javascript",
          "wasm",
          "application/wasm");

  private final Path folder;
  private final CompletableFuture<byte[]> report = new CompletableFuture<>();

  private TimedPage(Path folder) {
    this.folder = folder;
  }

  static PageRun play(Path folder, String query, int frames) throws IOException {
    var page = new TimedPage(folder);
    var server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext("/", page::answer);
    server.start();
    try {
      int port = server.getAddress().getPort();
      return page.visit(
          "http://127.0.0.1:%d/index.html?%s#frames=%d".formatted(port, query, frames));
    } finally {
      server.stop(0);
    }
  }

  static String script(String name) throws IOException {
    try (InputStream in = TimedPage.class.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
    }
  }

  private PageRun visit(String address) throws IOException {
    try (Scratch profile = Scratch.folder()) {
      // It has no sandbox, which root and most containers cannot have, and shows only our own page.
      Command command =
          Command.of(BROWSER, "--headless", "--no-sandbox", "--enable-unsafe-swiftshader")
              .with(
                  "--disable-background-networking",
                  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
              .with(
                  "--user-data-dir=" + profile.path(),
                  "--window-size=" + 2 * WIDTH + "," + 2 * HEIGHT,
                  address);
      Process browser =
          new ProcessBuilder(command.words())
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      CompletableFuture<byte[]> exited =
          browser
              .onExit()
              .thenCompose(
                  gone -> CompletableFuture.failedFuture(new IOException("the browser exited")));
      try {
        return PageRun.parse(
            report.applyToEither(exited, bytes -> bytes).orTimeout(10, TimeUnit.MINUTES).join());
      } catch (CompletionException e) {
        throw new IOException("The page in " + folder + " gave no times: " + e.getCause(), e);
      } finally {
        List<ProcessHandle> helpers = browser.descendants().toList();
        browser.destroy();
        browser.onExit().join();
        helpers.forEach(ProcessHandle::destroyForcibly);
      }
    }
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String name = exchange.getRequestURI().getPath().substring(1);
      byte[] posted = exchange.getRequestBody().readAllBytes();
      Path file = folder.resolve(name).normalize();
      if (name.equals("result")) {
        report.complete(posted);
      } else if (name.equals("failure")) {
        report.completeExceptionally(new IOException(new String(posted, UTF_8)));
      } else if (file.startsWith(folder) && Files.isRegularFile(file)) {
        send(
            exchange, name, name.equals("index.html") ? withTimer(file) : Files.readAllBytes(file));
      } else {
        exchange.sendResponseHeaders(404, -1);
      }
    }
  }

  private static byte[] withTimer(Path page) throws IOException {
    String size = "#kinora-stage { width: %dpx; height: %dpx; }".formatted(WIDTH, HEIGHT);
    String added =
        "<head><style>" + size + "</style><script>" + script("frame-timer.js") + "</script>";
    return Files.readString(page).replace("<head>", added).getBytes(UTF_8);
  }

  private static void send(HttpExchange exchange, String name, byte[] content) throws IOException {
    String type =
        TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "application/octet-stream");
    exchange.getResponseHeaders().set("Content-Type", type);
    // An isolated page has a finer clock.
    exchange.getResponseHeaders().set("Cross-Origin-Opener-Policy", "same-origin");
    exchange.getResponseHeaders().set("Cross-Origin-Embedder-Policy", "require-corp");
    exchange.sendResponseHeaders(200, content.length);
    exchange.getResponseBody().write(content);
  }
}
