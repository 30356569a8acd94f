package kinora.examples.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.map.MapObject;
import kinora.engine.assets.map.MapWorld;
import kinora.engine.assets.map.TiledMap;
import kinora.engine.assets.svg.Svg;

/**
 * A file as the viewer shows it.
 *
 * @param facts a few words about it
 */
record Exhibit(Node node, Rect bounds, String facts) {
  private static final double BETWEEN_WORLDS = 64;
  private static final Color OUTLINE = Color.argb(0xCCFFD54A);

  private static final AssetDecoder<String> KIND_OF_JSON =
      file -> {
        String text = file.text();
        return text.contains("\"jsonVersion\"")
            ? "ldtk"
            : text.contains("\"orientation\"") ? "tmj" : "json";
      };

  /** What the picture depends on, apart from the file. */
  record Moment(double seconds, Camera camera, boolean outlines) {
    Node outline(Figure shape) {
      return Node.stroke(shape, OUTLINE, 1.5 / camera.zoom());
    }
  }

  /** Loads are cached, so asking in every frame is cheap and shows each edit in a debug build. */
  static Exhibit of(AssetScope assets, String path, Moment moment) {
    return switch (extension(assets, path)) {
      case "svg", "svgz" -> drawing(assets.load(path, Svg.DECODER));
      case "tmx", "tmj" -> map(assets.load(path, TiledMap.DECODER), moment);
      case "ldtk", "world" -> worlds(assets.load(path, MapWorld.DECODER), moment);
      case "json", "ase", "aseprite", "atlas" ->
          AtlasSheet.of(assets.load(path, Atlas.DECODER), assets.defaultFont(), moment);
      case "fnt", "xml", "ttf", "otf", "ttc", "woff" -> FontSheet.of(assets, path, moment);
      default -> image(assets.image(path));
    };
  }

  /** Returns a file's extension or, for the JSON of a map or a world, the one that tells so. */
  private static String extension(AssetScope assets, String path) {
    String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    return extension.equals("json") ? assets.load(path, KIND_OF_JSON) : extension;
  }

  private static Exhibit image(Image image) {
    Rect box = Rect.of(0, -image.height(), image.width(), 0);
    return new Exhibit(Node.image(image, box), box, "image, " + size(box));
  }

  private static Exhibit drawing(Svg svg) {
    String left =
        svg.omissions().isEmpty() ? "" : "; left out: " + String.join(", ", svg.omissions());
    return new Exhibit(svg.node(), svg.bounds(), "drawing, " + size(svg.bounds()) + left);
  }

  private static Exhibit map(TiledMap map, Moment moment) {
    List<Node> nodes = new ArrayList<>();
    map.background().ifPresent(color -> nodes.add(Node.fill(map.bounds(), color)));
    nodes.add(map.node(moment.seconds));
    List<MapObject> objects = map.objects();
    if (moment.outlines) {
      objects.forEach(object -> nodes.add(moment.outline(object.shape())));
    }
    return new Exhibit(
        Node.group(nodes),
        map.bounds(),
        "map, %s, %s layers, %s objects"
            .formatted(size(map.bounds()), map.layers().size(), objects.size()));
  }

  /** Lays each world of a project below the one before. */
  private static Exhibit worlds(MapWorld first, Moment moment) {
    List<Node> nodes = new ArrayList<>();
    Rect all = first.bounds();
    double top = all.maxY();
    int maps = 0;
    for (MapWorld world : first.worlds()) {
      Rect box = world.bounds();
      nodes.add(world(world, moment).translated(all.minX() - box.minX(), top - box.maxY()));
      double right = Math.max(all.maxX(), all.minX() + box.width());
      all = Rect.of(all.minX(), top - box.height(), right, all.maxY());
      top = all.minY() - BETWEEN_WORLDS;
      maps += world.maps().size();
    }
    return new Exhibit(Node.group(nodes), all, "world, %s, %s maps".formatted(size(all), maps));
  }

  private static Node world(MapWorld world, Moment moment) {
    List<Node> nodes = new ArrayList<>();
    for (TiledMap map : world.maps()) {
      nodes.add(map(map, moment).node);
      nodes.add(moment.outlines ? moment.outline(map.bounds()) : Node.empty());
    }
    return Node.group(nodes);
  }

  private static String size(Rect box) {
    return Math.round(box.width()) + " x " + Math.round(box.height());
  }
}
