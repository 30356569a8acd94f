/**
 * The storage and scheduling behind the entity package.
 *
 * <p>An entity is a slot. Each component has a table of pages, and a page holds one primitive array
 * for each field, indexed by slot, with a bit for each slot that has the component. Nothing moves
 * when a component is added or removed, and a query is an AND of bit sets.
 */
package kinora.engine.ecs.internal.store;
