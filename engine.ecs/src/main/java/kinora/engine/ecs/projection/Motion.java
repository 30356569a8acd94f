package kinora.engine.ecs.projection;

import java.util.List;
import kinora.engine.ecs.internal.motion.ParallelMotion;

/**
 * Something that moves a view for a while. A hook may return its own implementation, such as a
 * flip-book that a system plays; the view counts as moving while it is active.
 */
public interface Motion {
  /** A motion that has already ended. */
  Motion NONE = new ParallelMotion(List.of());

  /** Combines motions into one, which is active while any of them is. */
  static Motion all(Motion... motions) {
    return new ParallelMotion(List.of(motions));
  }

  /** Whether it has yet to end. */
  boolean isActive();

  /** Jumps to the end. Does nothing once ended. */
  void finish();

  /** Ends where it is. Does nothing once ended. */
  void cancel();
}
