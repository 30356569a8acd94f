package kinora.services.http;

import java.util.function.Consumer;
import kinora.services.http.internal.client.HttpCalls;

/**
 * HTTP and HTTPS, from {@code host.service(Http.class)}. No call waits for the network. A server
 * that cannot be reached is logged once, until it answers again.
 */
public sealed interface Http permits HttpCalls {
  /**
   * Sends a request, and calls back once, before a frame's steps, with its reply or its failure. A
   * replay sends nothing and gets the recorded reply. A restart cancels the call.
   *
   * <p>It follows up to five redirects, though never from HTTPS to HTTP. Another origin gets no
   * body, and only harmless headers such as {@code Accept}. A redirect that is not followed is the
   * reply. A browser follows redirects only for a request with no body and no other headers.
   */
  Call send(Request request, Consumer<? super Reply> callback);

  /** A request that has been sent. */
  sealed interface Call permits HttpCalls.Pending {
    /** Gives up on it. The callback will not run, but the server may already have acted. */
    void cancel();
  }
}
