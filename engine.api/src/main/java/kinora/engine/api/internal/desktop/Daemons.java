package kinora.engine.api.internal.desktop;

import java.util.concurrent.ThreadFactory;

/** Makes the engine's background threads, none of which keeps the JVM alive. */
public final class Daemons {
  private Daemons() {}

  public static Thread unstarted(String name, Runnable work) {
    var thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }

  public static Thread start(String name, Runnable work) {
    Thread thread = unstarted(name, work);
    thread.start();
    return thread;
  }

  public static ThreadFactory named(String name) {
    return work -> unstarted(name, work);
  }
}
