/** The keyed reconcile, scenes and the staged build. */
package kinora.engine.ecs.internal.reconcile;
