package kinora.services.physics;

import kinora.engine.api.shape.Point;
import kinora.services.physics.internal.simulation.WorldJoint;

/** A constraint on bodies. It goes when one of them does. Joined bodies do not collide. */
public sealed interface Joint permits Joint.Driven, Joint.Grab, WorldJoint {
  /** Takes it away, if it is still there. */
  void remove();

  /** A hinge or a slider. Its measures are those of the second body against the first. */
  sealed interface Driven extends Joint permits WorldJoint.Axis {
    /** Limits the travel from where it was made, in radians up to pi, or in model units. */
    Driven setLimits(double min, double max);

    /**
     * Runs its motor.
     *
     * @param speed radians or model units a second
     * @param strength the most torque or force that it uses; 0 turns it off
     */
    Driven setMotor(double speed, double strength);
  }

  /** A soft pull on a body, as from the mouse. */
  sealed interface Grab extends Joint permits WorldJoint.Pull {
    /** Moves the point towards which it pulls. */
    void moveTo(Point target);
  }
}
