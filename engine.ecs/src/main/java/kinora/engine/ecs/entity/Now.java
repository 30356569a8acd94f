package kinora.engine.ecs.entity;

import kinora.engine.ecs.internal.store.NamedResource;

/**
 * The moment of a frame, written before anything else in it.
 *
 * @param real seconds of all frames so far, this one included, whether paused or not
 * @param simulated seconds that {@link Phase#UPDATE} had run when this frame began
 * @param frame the frame's number, from 1; 0 before the first
 */
public record Now(double real, double simulated, long frame) {
  /** The resource that holds it. */
  public static final Resource<Now> RESOURCE = new NamedResource<>("Now", () -> new Now(0, 0, 0));
}
