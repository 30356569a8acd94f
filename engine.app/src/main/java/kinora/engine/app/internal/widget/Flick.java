package kinora.engine.app.internal.widget;

/** How fast a finger drags a list, and how the list coasts once the finger has left it. */
final class Flick {
  /** How quickly older movement stops counting towards the speed, in seconds. */
  private static final double MEMORY_HALF_LIFE = 0.03;

  /** A finger that has rested for so many seconds has stopped the list. */
  private static final double REST = 0.08;

  private static final double COAST_HALF_LIFE = 0.25;
  private static final double LEAST_START = 150;
  private static final double LEAST_SPEED = 30;
  private static final double TOP_SPEED = 8000;

  private double distance;
  private double time;
  private double unseen;
  private double rested;
  private double speed;
  private boolean moving;

  /** Stops coasting, and forgets the last drag. */
  void stop() {
    distance = 0;
    time = 0;
    unseen = 0;
    rested = 0;
    speed = 0;
    moving = false;
  }

  /** The first movement is left out: it may be all that a slow press made before it was a drag. */
  void dragBy(double amount) {
    unseen += moving ? amount : 0;
    moving = true;
  }

  /** Lets time pass during a drag. */
  void track(double dt) {
    if (moving && dt > 0) {
      double kept = StrictMath.pow(0.5, dt / MEMORY_HALF_LIFE);
      distance = distance * kept + unseen;
      time = time * kept + dt;
      rested = unseen == 0 ? rested + dt : 0;
      unseen = 0;
    }
  }

  void letGo() {
    double last = time > 0 && rested < REST ? distance / time : 0;
    speed = Math.abs(last) < LEAST_START ? 0 : Frames.clamp(last, -TOP_SPEED, TOP_SPEED);
  }

  boolean isCoasting() {
    return speed != 0;
  }

  /** Returns how far it coasts in some time, which in all is the same at any rate of steps. */
  double coast(double dt) {
    double slower = speed * StrictMath.pow(0.5, dt / COAST_HALF_LIFE);
    double travel = (speed - slower) * COAST_HALF_LIFE / StrictMath.log(2);
    speed = Math.abs(slower) < LEAST_SPEED ? 0 : slower;
    return travel;
  }
}
