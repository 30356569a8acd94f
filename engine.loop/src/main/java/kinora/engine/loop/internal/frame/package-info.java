/** One run of a game, a frame at a time. */
package kinora.engine.loop.internal.frame;
