/** Debugging aids that attach themselves to every game that runs beside them. */
package kinora.engine.debug.internal;
