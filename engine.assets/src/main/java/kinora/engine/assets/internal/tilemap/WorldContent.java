package kinora.engine.assets.internal.tilemap;

import java.util.List;

/** One world of a file, with its maps in the world's coordinates. */
public record WorldContent(String name, List<MapContent> maps) {}
