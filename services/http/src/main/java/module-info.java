import org.jspecify.annotations.NullMarked;

/**
 * HTTP requests for any game, and remote saves and an analytics sink for an app.
 *
 * @provides kinora.engine.api.backend.Service
 */
@NullMarked
module kinora.services.http {
  requires static transitive org.jspecify;
  requires static kinora.engine.app;
  requires transitive kinora.engine.api;
  requires java.net.http;

  exports kinora.services.http;

  provides kinora.engine.api.backend.Service with
      kinora.services.http.internal.client.HttpCalls;
}
