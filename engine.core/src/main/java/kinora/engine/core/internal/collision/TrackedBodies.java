package kinora.engine.core.internal.collision;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kinora.engine.core.collision.Aabb;
import kinora.engine.core.collision.CharacterBody;
import kinora.engine.core.collision.Collider;
import kinora.engine.core.collision.CollisionConfig;

/** The bodies of a world, oldest first. */
public final class TrackedBodies {
  private final ColliderGrid grid;
  private final Set<TrackedBody> bodies = new LinkedHashSet<>();
  private int added;

  public TrackedBodies(ColliderGrid grid) {
    this.grid = grid;
  }

  public CharacterBody add(Aabb box, CollisionConfig config) {
    var body = new TrackedBody(grid, added++, box, (MoveRules) config);
    body.place(box);
    bodies.add(body);
    return body;
  }

  public Iterable<? extends CharacterBody> all() {
    return bodies;
  }

  public boolean remove(CharacterBody body) {
    TrackedBody own = (TrackedBody) body;
    boolean found = bodies.remove(own);
    own.isRemoved |= found;
    return found;
  }

  /** Moves colliders as one platform, and returns the bodies that it crushes. */
  public List<CharacterBody> movePlatform(List<Collider> colliders, double dx, double dy) {
    TrackedBody.motion("dx", dx);
    TrackedBody.motion("dy", dy);
    List<GridCollider> platform = new ArrayList<>();
    colliders.forEach(collider -> platform.add(grid.own(collider)));
    ColliderGrid.sortDistinct(platform);
    List<Aabb> ends = platform.stream().map(part -> part.box().translated(dx, dy)).toList();
    List<CharacterBody> crushed = new ArrayList<>();
    List<PlatformRide> rides = new ArrayList<>();
    for (TrackedBody body : bodies) {
      if (isInTheWay(body, platform, dx, dy)) {
        var ride = new PlatformRide(grid, body, platform);
        rides.add(ride);
        if (ride.crushes(dx, dy)) {
          crushed.add(body);
        }
      }
    }
    for (int i = 0; i < ends.size(); i++) {
      grid.move(platform.get(i), ends.get(i), null);
    }
    rides.forEach(PlatformRide::finish);
    return List.copyOf(crushed);
  }

  private static boolean isInTheWay(
      TrackedBody body, List<GridCollider> platform, double dx, double dy) {
    EdgeBox path = EdgeBox.around(body.box(), -dx, -dy, 0).grown(body.rules.reach(body.box()));
    for (GridCollider part : platform) {
      if (path.touches(EdgeBox.of(part.box()))) {
        return true;
      }
    }
    return false;
  }
}
