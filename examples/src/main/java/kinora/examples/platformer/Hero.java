package kinora.examples.platformer;

import java.util.List;
import java.util.Locale;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.atlas.Frame;
import kinora.engine.core.collision.CharacterBody;
import kinora.engine.core.collision.Collider;
import kinora.engine.core.collision.CollisionConfig;
import kinora.engine.core.collision.CollisionWorld;
import kinora.engine.core.collision.Movement;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.engine.core.math.Scalars;

/** The fox: its body, and the rules of running and jumping. Units are pixels and seconds. */
public final class Hero implements CanonicalWrite {
  /** What the fox is doing. Each has a tag of the same name in its atlas. */
  enum Pose {
    IDLE,
    RUN,
    JUMP,
    FALL,
    CHEER
  }

  private static final Rect SIZE = Rect.of(-5, 0, 5, 15);

  private static final double GROUND_ACCELERATION = 850;
  private static final double GROUND_BRAKING = 1400;
  private static final double AIR_ACCELERATION = 650;
  private static final double RISING_GRAVITY = 900;
  private static final double FALLING_GRAVITY = 1400;
  private static final double CUT_JUMP_GRAVITY = 2800;
  private static final double MAX_FALL_SPEED = 340;

  private final Tuning tuning;
  private final Sparks sparks;
  private final Sounds sounds;
  private final CharacterBody body;

  private Point previousFeet = Point.ORIGIN;
  private double velocityX;
  private double velocityY;
  private boolean grounded;
  private boolean jumping;
  private double coyoteLeft;
  private double bufferLeft;

  private boolean facesLeft;
  private boolean cheering;
  private Pose pose = Pose.IDLE;
  private double poseSeconds;
  private double stretch;

  Hero(Tuning tuning, Sparks sparks, Sounds sounds, CollisionWorld world, Point feet) {
    this.tuning = tuning;
    this.sparks = sparks;
    this.sounds = sounds;
    body = world.addBody(SIZE, CollisionConfig.sideView(0.01, 0.5));
    placeAt(feet);
  }

  /** Returns the middle of the body's lower edge. */
  public Point feet() {
    return Point.at(body.box().centerX(), body.box().minY());
  }

  /** Returns the speed to the right. */
  public double velocityX() {
    return velocityX;
  }

  /** Returns the speed upwards. */
  public double velocityY() {
    return velocityY;
  }

  /** Returns whether the fox stands on something. */
  public boolean isGrounded() {
    return grounded;
  }

  void placeAt(Point feet) {
    body.place(SIZE.translated(feet.x(), feet.y()));
    previousFeet = feet();
    velocityX = 0;
    velocityY = 0;
    grounded = true;
    bufferLeft = 0;
  }

  /** Takes one step, and returns the sensors touched on the way. */
  List<Collider> step(double dt, Controls controls) {
    previousFeet = feet();
    run(dt, controls.run());
    jump(dt, controls.jumpPressed());
    double startVelocityY = velocityY;
    if (!grounded) {
      velocityY = Math.max(velocityY - gravity(controls.jumpHeld()) * dt, -MAX_FALL_SPEED);
    }

    body.setFilter(other -> !(controls.drop() && other.kind() == Collider.Kind.ONE_WAY));
    Movement move = body.move(velocityX * dt, (startVelocityY + velocityY) / 2 * dt);
    velocityX = move.onWall() ? 0 : velocityX;
    velocityY = move.onCeiling() ? 0 : velocityY;
    if (move.onFloor() && !grounded) {
      land();
    }
    grounded = move.onFloor();
    animate(dt);
    return move.sensors();
  }

  /** Bounces off a spring, to a height that the jump button does not change. */
  void bounce() {
    takeOff(tuning.springSpeed());
    jumping = false;
  }

  void cheer() {
    cheering = true;
  }

  private void run(double dt, double direction) {
    boolean braking = direction * velocityX <= 0;
    double rate = !grounded ? AIR_ACCELERATION : braking ? GROUND_BRAKING : GROUND_ACCELERATION;
    velocityX = Scalars.moveTowards(velocityX, direction * tuning.runSpeed(), rate * dt);
    if (direction != 0) {
      facesLeft = direction < 0;
    }
  }

  /** Jumps if a press and a footing are both recent, so neither has to be timed exactly. */
  private void jump(double dt, boolean pressed) {
    coyoteLeft = grounded ? tuning.coyoteTime() : Math.max(0, coyoteLeft - dt);
    bufferLeft = pressed ? tuning.jumpBuffer() : Math.max(0, bufferLeft - dt);
    if ((pressed || bufferLeft > 0) && (grounded || coyoteLeft > 0)) {
      takeOff(tuning.jumpSpeed() + Math.max(0, body.carriedOffset().y() / dt));
      jumping = true;
      sounds.jump();
      sparks.launch(Sparks.DUST, feet());
    }
  }

  /** Letting go of jump cuts it short, and falling faster than rising gives a jump weight. */
  private double gravity(boolean jumpHeld) {
    if (velocityY <= 0) {
      return FALLING_GRAVITY;
    }
    return jumping && !jumpHeld ? CUT_JUMP_GRAVITY : RISING_GRAVITY;
  }

  private void takeOff(double speed) {
    velocityY = speed;
    grounded = false;
    coyoteLeft = 0;
    bufferLeft = 0;
    stretch = 0.25;
  }

  private void land() {
    sounds.land(Math.abs(velocityY) / MAX_FALL_SPEED);
    stretch = 0.3 * velocityY / MAX_FALL_SPEED;
    velocityY = 0;
    sparks.launch(Sparks.DUST, feet());
  }

  private void animate(double dt) {
    Pose next;
    if (!grounded) {
      next = velocityY > 0 ? Pose.JUMP : Pose.FALL;
    } else if (velocityX != 0) {
      next = Pose.RUN;
    } else {
      next = cheering ? Pose.CHEER : Pose.IDLE;
    }
    poseSeconds = next == pose ? poseSeconds + dt : 0;
    pose = next;
    stretch = Scalars.damp(stretch, 0, 0.05, dt);
  }

  Node node(Atlas atlas, Lens lens) {
    Frame frame = atlas.clip(pose.name().toLowerCase(Locale.ROOT)).frameAt(poseSeconds);
    return frame
        .node(Point.at(0, frame.height() / 2))
        .scaled((facesLeft ? -1 : 1) * (1 - stretch), 1 + stretch)
        .translated(lens.between(previousFeet, feet()));
  }

  @Override
  public void writeTo(StateHasher hasher) {
    hasher.write(body.box()).f64(velocityX).f64(velocityY).bool(grounded).bool(jumping);
    hasher.f64(coyoteLeft).f64(bufferLeft).bool(facesLeft).bool(cheering);
    hasher.string(pose.name()).f64(poseSeconds).f64(stretch);
  }
}
