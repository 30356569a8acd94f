package kinora.web.jdk.concurrent;

import kinora.web.link.Replaces;

@Replaces("java.util.concurrent.CompletionException")
class StageFailure extends RuntimeException {
  StageFailure(Throwable cause) {
    super(cause.toString(), cause);
  }

  StageFailure(String message, Throwable cause) {
    super(message, cause);
  }
}
