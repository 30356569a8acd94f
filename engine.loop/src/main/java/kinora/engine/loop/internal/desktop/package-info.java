/** The desktop's side of the seam: threads, files and the JVM's exit. */
package kinora.engine.loop.internal.desktop;
