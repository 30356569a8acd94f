package kinora.services.physics.internal.simulation;

import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Point;
import kinora.services.physics.Joint;
import org.dyn4j.dynamics.joint.PinJoint;

/** A joint in dyn4j. */
public sealed class WorldJoint implements Joint {
  final BodyWorld world;
  final org.dyn4j.dynamics.joint.Joint<SimulatedBody> joint;

  WorldJoint(BodyWorld world, org.dyn4j.dynamics.joint.Joint<SimulatedBody> joint) {
    this.world = world;
    this.joint = joint;
    world.join(joint);
  }

  @Override
  public void remove() {
    world.unjoin(joint);
  }

  /** A hinge or a slider. */
  public static final class Axis extends WorldJoint implements Joint.Driven {

    Axis(BodyWorld world, org.dyn4j.dynamics.joint.Joint<SimulatedBody> joint) {
      super(world, joint);
    }

    @Override
    public Driven setLimits(double min, double max) {
      Require.nonNegative("max - min", max - min);
      if (joint instanceof Hinge hinge) {
        hinge.limit(min, max);
      } else if (joint instanceof SlidingJoint slider) {
        slider.setLimitsEnabled(min / world.units.scale(), max / world.units.scale());
      }
      BodyWorld.wake(joint);
      return this;
    }

    @Override
    public Driven setMotor(double speed, double strength) {
      Require.finite("speed", speed);
      boolean on = Require.nonNegative("strength", strength) > 0;
      if (joint instanceof Hinge hinge) {
        hinge.setMotorEnabled(on);
        hinge.setMotorSpeed(speed);
        hinge.setMaximumMotorTorqueEnabled(true);
        hinge.setMaximumMotorTorque(on ? world.units.torque(strength) : 1);
      } else if (joint instanceof SlidingJoint slider) {
        slider.setMotorEnabled(on);
        slider.setMotorSpeed(speed / world.units.scale());
        slider.setMaximumMotorForceEnabled(true);
        slider.setMaximumMotorForce(on ? world.units.force(strength) : 1);
      }
      BodyWorld.wake(joint);
      return this;
    }
  }

  /** A pull towards a point. */
  public static final class Pull extends WorldJoint implements Joint.Grab {
    /** The most that it accelerates its body, as a multiple of the gravity on that. */
    private static final double WEIGHTS = 50;

    /** The same in the body's radii a second squared, where that is more. */
    private static final double RADII = 700;

    private final PinJoint<SimulatedBody> pin;

    Pull(BodyWorld world, PinJoint<SimulatedBody> pin) {
      super(world, pin);
      this.pin = pin;
      SimulatedBody body = pin.getBody();
      double gravity = world.getGravity().getMagnitude() * Math.abs(body.getGravityScale());
      double most = Math.max(WEIGHTS * gravity, RADII * body.getRotationDiscRadius());
      pin.setSpringDampingRatio(0.8);
      pin.setMaximumSpringForce(most * body.getMass().getMass());
    }

    @Override
    public void moveTo(Point target) {
      pin.setTarget(world.units.metres(target));
    }
  }
}
