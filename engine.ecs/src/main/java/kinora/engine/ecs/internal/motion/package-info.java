/** Tweens, and the state of a view that is moving, muted or lifted. */
package kinora.engine.ecs.internal.motion;
