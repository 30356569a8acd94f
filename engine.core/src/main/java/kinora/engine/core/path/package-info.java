/** Ways across a grid, and what can be seen on one. Equal calls give equal results everywhere. */
package kinora.engine.core.path;
