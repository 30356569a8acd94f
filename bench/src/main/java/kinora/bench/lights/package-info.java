/** Lights and their shadows on the software backend. */
package kinora.bench.lights;
