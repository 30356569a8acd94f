package kinora.services.physics.internal.simulation;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.broadphase.AABBProducer;
import org.dyn4j.collision.broadphase.BroadphaseDetectorDecoratorAdapter;
import org.dyn4j.collision.broadphase.CollisionItemBroadphaseDetector;
import org.dyn4j.collision.broadphase.CollisionItemBroadphaseDetectorAdapter;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Ray;

/** Finds the pieces near a place or each other, in dyn4j's tree of boxes. */
final class PieceTree {
  /** In metres. It keeps a level line's box from having no height. */
  private static final double LEAST_MARGIN = 1e-3;

  final CollisionItemBroadphaseDetector<SimulatedBody, BodyFixture> detector;

  PieceTree() {
    var tree =
        new DynamicAABBTree<CollisionItem<SimulatedBody, BodyFixture>>(
            (a, b) -> pieceOf(a).canMeet(pieceOf(b)), new Boxes(), PieceTree::widen);
    detector =
        new CollisionItemBroadphaseDetectorAdapter<>(
            new BroadphaseDetectorDecoratorAdapter<>(tree) {
              // Bodies are updated as they move, so a still one costs nothing.
              @Override
              public void update() {}
            });
    detector.setUpdateTrackingEnabled(true);
  }

  private static ConvexPiece pieceOf(CollisionItem<SimulatedBody, BodyFixture> item) {
    return (ConvexPiece) item.getFixture();
  }

  private static void widen(CollisionItem<SimulatedBody, BodyFixture> item, AABB box) {
    SimulatedBody body = item.getBody();
    box.expand(Math.max(LEAST_MARGIN, body.isDynamic() ? body.thickness() / 2 : 0));
  }

  /** Returns a box around a piece, and around its way there if it is being swept. */
  static AABB around(ConvexPiece piece) {
    StepCourse course = piece.body.course;
    return course != null && course.isSwept
        ? course.around(piece)
        : piece.getShape().createAABB(piece.body.getTransform());
  }

  void update(SimulatedBody body) {
    detector.update(body);
  }

  List<ConvexPiece> near(AABB box) {
    return pieces(detector.detectIterator(box));
  }

  List<ConvexPiece> near(Ray ray, double length) {
    return pieces(detector.raycastIterator(ray, length));
  }

  private static List<ConvexPiece> pieces(
      Iterator<CollisionItem<SimulatedBody, BodyFixture>> items) {
    List<ConvexPiece> pieces = new ArrayList<>();
    items.forEachRemaining(item -> pieces.add(pieceOf(item)));
    return pieces;
  }

  private static final class Boxes
      implements AABBProducer<CollisionItem<SimulatedBody, BodyFixture>> {
    @Override
    public AABB compute(CollisionItem<SimulatedBody, BodyFixture> item) {
      return around(pieceOf(item));
    }

    @Override
    public void compute(CollisionItem<SimulatedBody, BodyFixture> item, AABB result) {
      result.set(compute(item));
    }
  }
}
