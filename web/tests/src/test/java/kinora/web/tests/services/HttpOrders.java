package kinora.web.tests.services;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import kinora.engine.api.Host;
import kinora.engine.app.analytics.AnalyticsEvent;
import kinora.services.http.Http;
import kinora.services.http.HttpAnalytics;
import kinora.services.http.HttpSaves;
import kinora.services.http.Reply;
import kinora.services.http.Request;

/** What the probe can be told to send. An order is a verb, an address, and options by pairs. */
final class HttpOrders {
  private final Http http;
  private final List<Http.Call> calls = new ArrayList<>();

  HttpOrders(Host host) {
    http = host.service(Http.class);
  }

  void obey(String[] words) {
    switch (words[0]) {
      case "cancel" -> calls.forEach(Http.Call::cancel);
      case "save" -> save(HttpSaves.of(request(words)));
      case "track" -> {
        var sink = HttpAnalytics.of(request(words), 2, 3600);
        for (String name : List.of("a", "b", "c")) {
          sink.accept(AnalyticsEvent.of(name, Instant.EPOCH, Map.of()));
        }
      }
      default -> calls.add(http.send(request(words), HttpOrders::print));
    }
  }

  private static Request request(String[] words) {
    Request request = Request.of(words[0], URI.create(words[1])).withTimeout(100);
    for (int i = 2; i < words.length; i += 2) {
      String value = words[i + 1];
      request =
          switch (words[i]) {
            case "body" -> request.withBody("text/plain", value.getBytes(UTF_8));
            case "query" -> request.withQuery("q", value);
            case "timeout" -> request.withTimeout(Double.parseDouble(value));
            case "limit" -> request.withSizeLimit(Integer.parseInt(value));
            default -> request.withHeader(words[i], value);
          };
    }
    return request;
  }

  private static void print(Reply reply) {
    String end = reply.failure().map(Enum::name).orElse("" + reply.status());
    String query = reply.header("x-QUERY").orElse("");
    System.out.println("reply " + (end + " " + reply.text() + " " + query).strip());
    System.out.println("summary " + reply.summary());
  }

  /** Writes a slot twice as if it were new, reads it, and asks twice more whatever has happened. */
  private static void save(HttpSaves saves) {
    var unused =
        saves
            .writeAsync("run", "one".getBytes(UTF_8), Optional.empty())
            .thenAccept(HttpOrders::printSave)
            .thenCompose(done -> saves.writeAsync("run", "two".getBytes(UTF_8), Optional.empty()))
            .thenAccept(HttpOrders::printSave)
            .thenCompose(done -> saves.readAsync("run"))
            .thenAccept(copy -> printSave(new String(copy.orElseThrow().content(), UTF_8)))
            .thenCompose(done -> saves.readAsync("busy"))
            .handle(HttpOrders::printFailure)
            .thenCompose(done -> saves.readAsync("run"))
            .handle(HttpOrders::printFailure);
  }

  private static void printSave(Object result) {
    System.out.println("save " + result);
  }

  private static boolean printFailure(Object result, Throwable failure) {
    printSave(failure instanceof CompletionException ? failure.getCause() : failure);
    return true;
  }
}
