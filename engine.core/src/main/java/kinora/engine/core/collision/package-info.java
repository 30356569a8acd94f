/**
 * Arcade collision of upright boxes with boxes, slopes and moving platforms. The game decides how
 * far a body wants to move and the world says how far it gets: there are no forces, masses or
 * rotations. Units and the up direction belong to the game. Start at {@link
 * kinora.engine.core.collision.CollisionWorld}.
 */
package kinora.engine.core.collision;
