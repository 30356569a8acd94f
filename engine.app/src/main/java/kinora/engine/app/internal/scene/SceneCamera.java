package kinora.engine.app.internal.scene;

import kinora.engine.api.internal.hosting.HostInterfaces.OpenHost;
import kinora.engine.api.scene.Camera;
import kinora.engine.app.effects.FollowCamera;

/**
 * Moves a scene's camera once a frame, or with fixed steps once a step, so that it can be blended
 * between two steps just as the game blends what it follows.
 */
final class SceneCamera {
  final FollowCamera follower;
  private final OpenHost host;
  private double owed;
  private boolean stepped;

  SceneCamera(OpenHost host) {
    this.host = host;
    follower = FollowCamera.of(host);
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

  Camera drawn() {
    return follower.camera(host.drawnInterpolation());
  }

  private void move() {
    follower.update(owed);
    owed = 0;
    stepped = false;
  }
}
