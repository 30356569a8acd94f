package kinora.web.tests.assets;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import kinora.conformance.scene.Stage;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.assets.Mod;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.map.MapLayer;
import kinora.engine.assets.map.TiledMap;
import kinora.engine.assets.svg.Svg;

/** Sums up what files load as, in lines that a JVM and a browser must agree on. */
final class Digests {
  private final List<String> lines = new ArrayList<>();

  private Digests() {}

  /**
   * Loads the files in the subfolder of {@code root} that is named for a kind.
   *
   * @param backend what must draw them as the software backend does
   */
  static List<String> of(String kind, Path root, String backend) {
    var digests = new Digests();
    Path folder = root.resolve(kind);
    try (AssetScope assets = Assets.open(AssetSource.folder(folder))) {
      switch (kind) {
        case "images" -> digests.each(assets, path -> image(assets.image(path)));
        case "xml" -> digests.each(assets, path -> document(assets, path));
        case "art" -> {
          try (var stage = new Stage(160, 120)) {
            digests.each(assets, path -> ArtDigest.of(assets, path, stage, backend));
          }
        }
        case "fonts" -> digests.fonts(assets);
        case "emoji" -> digests.emoji(assets);
        default -> digests.sources(folder);
      }
    }
    return digests.lines;
  }

  private void each(AssetScope assets, Function<String, Object> digest) {
    assets.list("").forEach(path -> add(path, () -> digest.apply(path)));
  }

  private void add(String name, Supplier<Object> digest) {
    try {
      lines.add(name + " " + digest.get());
    } catch (AssetException e) {
      // Each XML parser has its own words for a fault.
      String message = String.valueOf(e.getMessage());
      lines.add("refused " + message.replaceFirst("(malformed XML): (?!the external).*", "$1"));
    }
  }

  private static String image(Image image) {
    return image.width() + " x " + image.height() + ", " + Arrays.hashCode(image.toArgb());
  }

  private static Object document(AssetScope assets, String path) {
    if (path.endsWith(".svg")) {
      Svg svg = assets.load(path, Svg.DECODER);
      return svg.ids() + " " + svg.omissions() + " " + svg.bounds().maxX();
    }
    if (path.endsWith(".tmx")) {
      TiledMap map = assets.load(path, TiledMap.DECODER);
      return map.layers().stream().map(Digests::layer).toList();
    }
    if (path.endsWith(".json")) {
      return assets.load(path, Atlas.DECODER).frames().size();
    }
    return path.endsWith(".xml") ? assets.load(path, file -> tree(Xml.read(file.text()))) : "";
  }

  private static String layer(MapLayer layer) {
    int tiles = 0;
    for (int i = 0; layer.hasTiles() && i < 100 * 100; i++) {
      tiles = 31 * tiles + layer.tile(i % 100, i / 100).map(tile -> tile.id() + 1).orElse(0);
    }
    return layer.name() + " " + layer.objects().size() + " " + tiles;
  }

  private static String tree(Xml xml) {
    return "%s {%s} line %s %s \"%s\" %s"
        .formatted(
            xml.name(),
            xml.namespace(),
            xml.line(),
            xml.attributes(),
            xml.text().toString().replace('\n', '/'),
            xml.children().stream().map(Digests::tree).toList())
        .replace('\n', '/');
  }

  private void fonts(AssetScope assets) {
    lines.addAll(FontDigest.of("built-in", assets.defaultFont()));
    lines.addAll(FontDigest.of("bold", assets.font("sans.ttf").bold()));
    for (String path : assets.list("")) {
      add(path, () -> lines.addAll(FontDigest.of(path, assets.font(path))));
    }
  }

  private void emoji(AssetScope assets) {
    for (String path : assets.list("")) {
      lines.addAll(EmojiDigest.of(path, assets.defaultFont().withFallback(assets.font(path))));
    }
  }

  private void sources(Path folder) {
    try (AssetScope assets =
        Assets.open(
            AssetSource.pack(folder.resolve("game.pack")),
            AssetSource.pack(folder.resolve("repacked.zip")),
            AssetSource.folder(folder.resolve("./loose/../loose")),
            AssetSource.module(Digests.class, "kinora/web/tests/assets/notes"),
            AssetSource.mods(folder.resolve("mods")))) {
      lines.add("mods " + Mod.loaded(assets).stream().map(Mod::id).toList());
      lines.add("below " + assets.list("deep"));
      assets.list("").stream()
          .filter(path -> !path.equals("noise"))
          .forEach(path -> add(path, () -> assets.text(path).strip().replace('\n', '/')));
      add("noise", () -> Arrays.hashCode(assets.bytes("noise")));
      add("accent", () -> assets.text("cafe\u0301.txt"));
      add("case", () -> assets.exists("LOOSE.txt"));
    }
  }
}
