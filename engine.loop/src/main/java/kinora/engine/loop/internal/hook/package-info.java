/** Where a tool from another module attaches to the loop. */
package kinora.engine.loop.internal.hook;
