/** What the loop needs of the system that it runs on. */
package kinora.engine.loop.internal.platform;
