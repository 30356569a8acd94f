package kinora.services.physics.internal.simulation;

import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.NarrowphaseDetector;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.Wound;

/** Finds how two convex shapes overlap. */
final class Narrowphase implements NarrowphaseDetector {
  /** Separating axes are exact at any size, but cost the square of the number of corners. */
  private static final int MOST_CORNERS_FOR_AXES = 32;

  private final Sat axes = new Sat();
  private final Gjk iterative = new Gjk();

  @Override
  public boolean detect(Convex a, Transform atA, Convex b, Transform atB, Penetration result) {
    NarrowphaseDetector detector = isSmall(a) && isSmall(b) ? axes : iterative;
    if (!detector.detect(a, atA, b, atB, result) || !(result.getDepth() > 0)) {
      return false;
    }
    if (result.getNormal().isZero()) {
      // Circles with one centre would never part.
      result.setNormal(new Vector2(0, 1));
    }
    return true;
  }

  @Override
  public boolean detect(Convex a, Transform atA, Convex b, Transform atB) {
    return detect(a, atA, b, atB, new Penetration());
  }

  private static boolean isSmall(Convex shape) {
    return !(shape instanceof Wound wound) || wound.getVertices().length <= MOST_CORNERS_FOR_AXES;
  }
}
