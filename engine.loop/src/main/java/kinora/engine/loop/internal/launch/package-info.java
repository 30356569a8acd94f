/** From a command line to a run that can be started, given frames and finished. */
package kinora.engine.loop.internal.launch;
