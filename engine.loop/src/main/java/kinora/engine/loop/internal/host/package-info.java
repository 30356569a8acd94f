/** What a world reaches through its host. */
package kinora.engine.loop.internal.host;
