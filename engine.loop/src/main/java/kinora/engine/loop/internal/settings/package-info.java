/** What is fixed before a run starts. */
package kinora.engine.loop.internal.settings;
