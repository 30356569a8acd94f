package kinora.engine.assets;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.internal.font.Fonts;
import kinora.engine.assets.map.MapLayer;
import kinora.engine.assets.map.TiledMap;
import kinora.engine.assets.svg.Svg;

/** A sound file of every format, for {@link MutationTest} and {@link AssetFuzzer} to damage. */
final class FuzzTargets {
  private static final String SHADER =
      """
      #define WAVE(x) sin(3. * (x))
      uniform sampler2D picture;
      struct Ray { vec2 at; int turns; };
      vec4 shade(vec2 uv) {
        Ray rays[2] = Ray[](Ray(uv, 2), Ray(uv.yx, 3));
        for (int i = 0; i < rays[int(uv.x)].turns; i++) uv = mat2(.5) * WAVE(uv);
        return uv.x > 0. ? texture(picture, uv) : vec4(dFdx(uv), 0, 1);
      }""";

  private FuzzTargets() {}

  /** Writes the files into the folder that the argument names, for the tests in a browser. */
  public static void main(String[] args) throws IOException {
    all(TiledTest.withArt(Path.of(args[0])));
  }

  /** Writes the files into a folder of {@link TiledTest#withArt}, and lists them. */
  static List<FuzzTarget> all(Fixture files) throws IOException {
    List<FuzzTarget> all = new ArrayList<>(basic(files));
    all.addAll(GdxSeeds.in(files));

    // Aseprite
    all.addAll(AsepriteSeeds.in(files));

    // LDtk
    all.addAll(LdtkSeeds.in(files));

    // Tiled's worlds, projects and Zstandard
    all.addAll(TiledSeeds.in(files));

    // BMFont
    all.addAll(BmFontSeeds.in(files));

    // SVG's effects
    all.addAll(SvgEffectSeeds.in(files));

    // SVG's text and images
    all.addAll(SvgTextSeeds.in(files));

    return all;
  }

  private static List<FuzzTarget> basic(Fixture files) throws IOException {
    List<FuzzTarget> all = new ArrayList<>();
    for (String kind : List.of("png", "jpeg", "gif", "bmp")) {
      files.with(kind, ImageTest.grey(kind));
      all.add(new FuzzTarget(kind, false, assets -> Node.image(assets.image(kind), Point.ORIGIN)));
    }
    files.with("maps/tmx", TiledTest.TMX).with("maps/json", TiledTest.JSON);
    for (String part : List.of("maps/tmx", "art/cave.tsx", "art/coin.tx", "art/cave.png")) {
      all.add(new FuzzTarget(part, !part.endsWith("png"), assets -> map(assets, "maps/tmx")));
    }
    all.add(new FuzzTarget("maps/json", true, assets -> map(assets, "maps/json")));
    files.with("maps/old", TiledOptionsTest.OLD_JSON);
    all.add(new FuzzTarget("maps/old", true, assets -> map(assets, "maps/old")));
    String zlib = "<data encoding='base64' compression='zlib'>eJxjZGBgYGSAAGYgZoLyAQB8AAk=</data>";
    files.with("maps/zlib", TiledTest.TMX.replace(TiledTest.CSV, zlib));
    all.add(new FuzzTarget("maps/zlib", true, assets -> map(assets, "maps/zlib")));
    for (var atlas :
        Map.of("hero", AtlasTest.ASEPRITE, "sheet", AtlasTest.PACKED, "sliced", AsepriteTest.SLICED)
            .entrySet()) {
      String path = atlas.getKey() + ".json";
      files.with(path, atlas.getValue()).with(atlas.getKey() + ".png", Fixture.coordinates(64, 64));
      all.add(
          new FuzzTarget(
              path,
              true,
              assets -> assets.load(path, Atlas.DECODER).clip().frameAt(1).node(Point.ORIGIN)));
    }
    files.with("svg", SvgTest.TABLE.replace("display:none", "opacity:0.5"));
    all.add(new FuzzTarget("svg", true, assets -> assets.load("svg", Svg.DECODER).node()));
    files.with("glsl", SHADER);
    all.add(
        new FuzzTarget(
            "glsl", true, assets -> Node.shader(assets.shader("glsl"), Rect.of(0, 0, 4, 4))));
    files.with("json", DataTest.JSON).with("toml", DataTest.TOML);
    all.add(unseen("json", true, assets -> assets.load("json", DataTest.JSON_LEVEL)));
    all.add(unseen("toml", true, assets -> assets.load("toml", DataTest.TOML_LEVEL)));
    files.with("mod/mod.toml", "id = 'a'\nname = 'A'\nversion = '1.0'\ndependencies = ['b']\n");
    AssetSource mod = AssetSource.mod(files.folder().resolve("mod"));
    all.add(unseen("mod/mod.toml", true, assets -> Assets.open(mod).close()));
    Path pack = files.folder().resolve("pack");
    Pack.build(files.folder().resolve("art"), pack);
    all.add(unseen("pack", false, assets -> Pack.mount(assets, pack).get().forEach(assets::bytes)));
    try (InputStream font = Fonts.class.getResourceAsStream("Inter-Regular.otf")) {
      files.with("font", Objects.requireNonNull(font).readAllBytes());
    }
    all.add(
        new FuzzTarget(
            "font",
            false,
            assets ->
                Node.text("Waffle é", assets.font("font").bold(), 20, Point.ORIGIN, Color.WHITE)));
    byte[] png = Png.encode(Fixture.coordinates(20, 10));
    List<FontBuilder> colored =
        List.of(
            ColorFonts.layered(0, 1, 2),
            ColorFonts.ofEveryKind(),
            ColorFonts.bitmaps(1, png),
            ColorFonts.sbix(png));
    for (int i = 0; i < colored.size(); i++) {
      String path = "emoji" + i;
      files.with(path, colored.get(i).bytes());
      all.add(new FuzzTarget(path, false, assets -> emoji(assets.font(path))));
    }
    return all;
  }

  private static Node emoji(Font font) {
    Span span = Span.of(ColorFonts.FLAME + ColorFonts.HEART + "\uFE0F1", font.bold(), 20);
    Node text = Node.text(Text.of(span.withOutline(Color.BLACK, 1)), Point.ORIGIN, Color.WHITE);
    return Node.group(text, text.rotated(1));
  }

  private static Node map(AssetScope assets, String path) {
    TiledMap map = assets.load(path, TiledMap.DECODER);
    map.layers().forEach(MapLayer::colliders);
    return map.node(1);
  }

  private static FuzzTarget unseen(String path, boolean text, Consumer<AssetScope> load) {
    return new FuzzTarget(
        path,
        text,
        assets -> {
          load.accept(assets);
          return Node.empty();
        });
  }
}
