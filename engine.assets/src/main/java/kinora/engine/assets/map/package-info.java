/** Tile maps, from Tiled or LDtk, or built in code. */
package kinora.engine.assets.map;
