package kinora.web.jdk.concurrent;

import kinora.web.link.Replaces;

@Replaces("java.util.concurrent.TimeoutException")
class TimedOut extends Exception {
  TimedOut() {}

  TimedOut(String message) {
    super(message);
  }
}
