/** The AWT window that shows what the rasterizer draws. */
package kinora.backend.software.internal.desktop.window;
