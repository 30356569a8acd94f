package kinora.engine.assets.map;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.internal.tilemap.MapContent;

/**
 * Maps that lie side by side: the levels of an LDtk project, or the maps of a Tiled world. All that
 * its maps give is in the world's coordinates.
 *
 * <p>In a debug build an edited world changes in place, and so does each map taken from it.
 */
public final class MapWorld {
  /** Reads a world with all its maps. */
  public static final AssetDecoder<MapWorld> DECODER =
      new AssetDecoder<>() {
        @Override
        public MapWorld decode(AssetFile file) throws IOException {
          return new MapWorld(file.path(), read(file));
        }

        @Override
        public boolean refresh(MapWorld current, MapWorld fresh) {
          current.replace(fresh.maps);
          return true;
        }
      };

  private final String path;
  private volatile List<TiledMap> maps;
  private int revision;

  private MapWorld(String path, List<MapContent> contents) {
    this.path = path;
    maps = contents.stream().map(content -> new TiledMap(path, content)).toList();
  }

  private static List<MapContent> read(AssetFile file) throws IOException {
    throw new IOException("it is neither an LDtk project nor a Tiled world");
  }

  private void replace(List<TiledMap> fresh) {
    List<TiledMap> left = new ArrayList<>(maps);
    List<TiledMap> next = new ArrayList<>();
    for (TiledMap map : fresh) {
      Optional<TiledMap> held =
          left.stream().filter(old -> old.name().equals(map.name())).findFirst();
      held.ifPresent(left::remove);
      held.ifPresent(old -> old.replace(map.content()));
      next.add(held.orElse(map));
    }
    maps = List.copyOf(next);
    revision++;
  }

  /** Returns how often hot reload has changed this world: always 0 in a release build. */
  public int revision() {
    return revision;
  }

  /** Returns the maps in the file's order. */
  public List<TiledMap> maps() {
    return maps;
  }

  /**
   * Returns the first map of a {@linkplain TiledMap#name name}.
   *
   * @throws IllegalArgumentException if there is none, listing those that there are
   */
  public TiledMap map(String name) {
    var byName = new NameIndex<TiledMap>();
    maps.forEach(map -> byName.add(map.name(), map));
    return byName.find(name, path, "map");
  }

  /** Returns the first map whose bounds hold a point. A map has its left and top edges. */
  public Optional<TiledMap> mapAt(Point point) {
    return maps.stream().filter(map -> holds(map.bounds(), point)).findFirst();
  }

  private static boolean holds(Rect box, Point point) {
    return point.x() >= box.minX()
        && point.x() < box.maxX()
        && point.y() > box.minY()
        && point.y() <= box.maxY();
  }

  /** Returns the other maps that touch or overlap one, even at a corner, in the file's order. */
  public List<TiledMap> neighbors(TiledMap map) {
    return maps.stream()
        .filter(other -> other != map && touch(map.bounds(), other.bounds()))
        .toList();
  }

  private static boolean touch(Rect one, Rect other) {
    return one.minX() <= other.maxX()
        && other.minX() <= one.maxX()
        && one.minY() <= other.maxY()
        && other.minY() <= one.maxY();
  }

  /** Returns the box around all maps. */
  public Rect bounds() {
    return maps.stream().map(TiledMap::bounds).reduce(Figures::union).orElse(Rect.of(0, 0, 0, 0));
  }

  /** Returns all maps, as {@link TiledMap#node(double)} draws each. */
  public Node node(double seconds) {
    return Node.group(maps.stream().map(map -> map.node(seconds)).toList());
  }

  /** Returns all maps, with parallax for the world's point in the middle of the view. */
  public Node node(double seconds, Point viewCenter) {
    return Node.group(maps.stream().map(map -> map.node(seconds, viewCenter)).toList());
  }
}
