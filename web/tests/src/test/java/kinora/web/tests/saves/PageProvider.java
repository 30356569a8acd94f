package kinora.web.tests.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
import kinora.engine.app.save.RemoteCopy;
import kinora.engine.app.save.RemoteSaves;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/** Keeps one slot in {@code probe.remote}, and never answers while {@code probe.stalled}. */
final class PageProvider implements RemoteSaves.Async {
  @Override
  public CompletionStage<Optional<RemoteCopy>> readAsync(String slot) {
    return soon(() -> held().map(text -> RemoteCopy.of(text.getBytes(UTF_8), text)));
  }

  @Override
  public CompletionStage<Boolean> writeAsync(
      String slot, byte[] content, Optional<String> revision) {
    return soon(() -> held().equals(revision) && hold(new String(content, UTF_8)));
  }

  private static Optional<String> held() {
    return Optional.of(remote()).filter(text -> !text.isEmpty());
  }

  private static <T> CompletionStage<T> soon(Supplier<T> work) {
    var answer = new CompletableFuture<T>();
    if (!isStalled()) {
      Window.setTimeout(() -> answer.complete(work.get()), 1);
    }
    return answer;
  }

  @JSBody(script = "return probe.remote;")
  private static native String remote();

  @JSBody(params = "text", script = "probe.remote = text; return true;")
  private static native boolean hold(String text);

  @JSBody(script = "return probe.stalled;")
  private static native boolean isStalled();
}
