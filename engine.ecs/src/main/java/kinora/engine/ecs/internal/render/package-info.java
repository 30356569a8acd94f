/** Puts entities in draw order, and draws or hit-tests them straight from their columns. */
package kinora.engine.ecs.internal.render;
