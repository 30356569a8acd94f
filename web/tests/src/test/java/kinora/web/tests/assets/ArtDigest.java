package kinora.web.tests.assets;

import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import kinora.conformance.scene.Difference;
import kinora.conformance.scene.Stage;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.atlas.Frame;
import kinora.engine.assets.map.MapWorld;
import kinora.engine.assets.map.TiledMap;
import kinora.engine.assets.svg.Svg;

/**
 * What an editor's file holds, the very pixels of the software backend, and whether another agrees.
 */
final class ArtDigest {
  private final Stage stage;
  private final String backend;
  private final Difference limit;

  private ArtDigest(Stage stage, String backend, Difference limit) {
    this.backend = backend;
    this.limit = limit;
    this.stage = stage;
  }

  static String of(AssetScope assets, String path, Stage stage, String backend) {
    var digest =
        new ArtDigest(
            stage,
            backend,
            path.endsWith(".svg") ? Difference.OF_FILTERS : Difference.BETWEEN_BACKENDS);
    return switch (path.substring(path.lastIndexOf('.') + 1)) {
      case "aseprite", "atlas" -> digest.atlas(assets.load(path, Atlas.DECODER));
      case "ldtk", "world" -> digest.world(assets.load(path, MapWorld.DECODER));
      case "tmx", "tmj" -> digest.map(assets.load(path, TiledMap.DECODER));
      case "fnt" -> digest.font(assets.font(path));
      case "svg", "svgz" -> digest.drawing(assets.load(path, Svg.DECODER));
      case "tga" -> "picture " + Arrays.hashCode(assets.image(path).toArgb());
      // Each is another decoder's, and must be named in the same words.
      case "ldtkl", "tiled-project", "tsx" -> digest.drawing(assets.load(path, Svg.DECODER));
      default -> "";
    };
  }

  private String picture(Node node, Rect box) {
    double zoom = Math.min(160 / box.width(), 120 / box.height());
    Node fitted = node.translated(-box.center().x(), -box.center().y()).scaled(zoom, zoom);
    int[] software = stage.draw("software", fitted).toArgb();
    Difference other = Difference.of(software, stage.draw(backend, fitted).toArgb(), 0xFF000000);
    return "picture "
        + Arrays.hashCode(software)
        + (other.max() == 0 || other.isWithin(limit)
            ? ""
            : " but " + backend + " differs by " + other);
  }

  private String atlas(Atlas atlas) {
    Frame first = atlas.frames().get(0);
    List<Integer> pixels =
        atlas.frames().stream().map(f -> Arrays.hashCode(f.sprite().image().toArgb())).toList();
    return picture(first.node(Point.ORIGIN), first.bounds()) + pixels + atlas.clipNames();
  }

  private String world(MapWorld world) {
    return picture(world.node(0), world.bounds())
        + world.maps().stream().map(map -> map(map) + " " + world.neighbors(map).size()).toList();
  }

  private String map(TiledMap map) {
    return "%s %s %s %s %s"
        .formatted(
            picture(map.node(0), map.bounds()),
            map.name(),
            map.mapColliders().size(),
            map.objects().stream().map(object -> object.properties().names()).toList(),
            map.objects().stream()
                .filter(object -> object.properties().has("content"))
                .map(
                    object -> object.properties().read(Chest.class, MethodHandles.lookup()).content)
                .toList());
  }

  /** A record that only an entity's fields fill, so the build must find it by that call. */
  record Chest(List<String> content, Optional<Point> home, Optional<Color> glow) {}

  private String font(Font font) {
    Span span = Span.of("AVA Wave é", font, font.nativeSize().orElseThrow());
    Text text = Text.of(span, Span.of("AV", font.bold(), 21).withOutline(Color.BLACK, 1));
    Node node = Node.text(text.anchored(Text.Anchor.MIDDLE), Point.at(-78.3, 0), Color.WHITE);
    return picture(node, Rect.centered(Point.ORIGIN, 160, 120)) + " " + text.width();
  }

  private String drawing(Svg svg) {
    Node onPaper = Node.group(Node.fill(svg.bounds(), Color.WHITE), svg.node());
    return picture(onPaper, svg.bounds()) + svg.omissions();
  }
}
