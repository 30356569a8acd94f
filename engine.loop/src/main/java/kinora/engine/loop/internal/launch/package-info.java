/** From a command line to a paced run. */
package kinora.engine.loop.internal.launch;
