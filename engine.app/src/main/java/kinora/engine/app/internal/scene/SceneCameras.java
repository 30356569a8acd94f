package kinora.engine.app.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenHost;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Scene;
import kinora.engine.app.effects.FollowCamera;

/**
 * Moves a scene's cameras once a frame, or with fixed steps once a step, so that they can be
 * blended between two steps just as the game blends what they follow.
 */
final class SceneCameras {
  private final OpenHost host;
  private List<FollowCamera> all;
  private double owed;
  private boolean stepped;

  SceneCameras(OpenHost host) {
    this.host = host;
    all = List.of(FollowCamera.of(host));
  }

  List<FollowCamera> all() {
    return all;
  }

  FollowCamera add() {
    FollowCamera camera = FollowCamera.of(host);
    List<FollowCamera> more = new ArrayList<>(all);
    more.add(camera);
    all = List.copyOf(more);
    return camera;
  }

  void remove(FollowCamera camera) {
    if (all.equals(List.of(camera))) {
      throw new IllegalArgumentException(
          "A scene's only camera cannot be removed; add another first");
    }
    all = all.stream().filter(other -> !other.equals(camera)).toList();
  }

  Optional<FollowCamera> at(Point screen) {
    for (int i = all.size() - 1; i >= 0; i--) {
      if (all.get(i).camera().covers(screen)) {
        return Optional.of(all.get(i));
      }
    }
    return Optional.empty();
  }

  /** Returns what each camera shows of the world, but for those that lie over an earlier one. */
  List<Rect> views() {
    Rect screen = host.visibleBounds().toRect();
    List<Camera> behind = new ArrayList<>();
    List<Rect> views = new ArrayList<>();
    for (FollowCamera source : all) {
      Point middle = source.viewport().center();
      if (behind.stream().noneMatch(camera -> camera.covers(middle))) {
        Camera camera = source.camera();
        behind.add(camera);
        views.add(camera.visible(screen));
      }
    }
    return views;
  }

  /** Comes before each step of the app, whichever scene is on top. */
  void beginStep() {
    if (stepped && host.hasFixedSteps()) {
      move();
    }
    stepped = true;
  }

  void simulate(double dt) {
    owed += dt;
  }

  /** The last step's move comes after the presentation phases, which may set the target. */
  void endFrame() {
    if (stepped || !host.hasFixedSteps()) {
      move();
    }
  }

  Node draw(Scene scene, Supplier<Node> aboveTerrain) {
    List<Node> terrains = all.stream().map(source -> scene.terrain(drawn(source))).toList();
    Node above = aboveTerrain.get();
    List<Node> views = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      FollowCamera source = all.get(i);
      views.add(scene.view(source, drawn(source), Node.group(terrains.get(i), above)));
    }
    return Node.group(views);
  }

  private Camera drawn(FollowCamera source) {
    return source.camera(host.drawnInterpolation());
  }

  private void move() {
    for (FollowCamera camera : all) {
      camera.update(owed);
    }
    owed = 0;
    stepped = false;
  }
}
