/** Delivers pointers, the keyboard and gamepads to widgets. */
package kinora.engine.app.internal.routing;
