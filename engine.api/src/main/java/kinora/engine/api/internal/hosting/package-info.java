/** What the engine's own modules need in order to host a world. Not for games. */
package kinora.engine.api.internal.hosting;
