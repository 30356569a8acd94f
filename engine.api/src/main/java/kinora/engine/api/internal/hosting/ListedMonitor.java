package kinora.engine.api.internal.hosting;

import kinora.engine.api.window.Monitor;

/** The one implementation of {@link Monitor}. */
public record ListedMonitor(int index, String name, int width, int height, double refreshRate)
    implements Monitor {
  @Override
  public String toString() {
    return "Monitor[" + index + ", " + name + ", " + width + " x " + height + "]";
  }
}
