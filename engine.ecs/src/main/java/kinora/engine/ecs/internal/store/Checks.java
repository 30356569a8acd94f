package kinora.engine.ecs.internal.store;

/** Checks of arguments, with messages that name the thing and the value. */
public final class Checks {
  private Checks() {}

  public static String name(String kind, String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("A " + kind + " needs a name, but got '" + name + "'");
    }
    return name;
  }

  public static double finite(String what, double value) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException(what + " must be finite, but is " + value);
    }
    return value;
  }

  public static double seconds(String what, double value) {
    if (!(value >= 0 && value < Double.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException(
          what + " must be a finite number of seconds, 0 or more, but is " + value);
    }
    return value;
  }
}
