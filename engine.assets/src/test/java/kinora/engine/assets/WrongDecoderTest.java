package kinora.engine.assets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.map.MapWorld;
import kinora.engine.assets.map.TiledMap;
import kinora.engine.assets.svg.Svg;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each file is copied to a name with no extension, so only its content can tell what it is. */
class WrongDecoderTest {
  private static final Map<String, BiConsumer<AssetScope, String>> DECODERS =
      Map.of(
          "image", AssetScope::image,
          "font", AssetScope::font,
          "shader", AssetScope::shader,
          "atlas", (assets, path) -> assets.load(path, Atlas.DECODER),
          "map", (assets, path) -> assets.load(path, TiledMap.DECODER),
          "world", (assets, path) -> assets.load(path, MapWorld.DECODER),
          "svg", (assets, path) -> assets.load(path, Svg.DECODER),
          "json", (assets, path) -> assets.load(path, DataTest.JSON_LEVEL),
          "toml", (assets, path) -> assets.load(path, DataTest.TOML_LEVEL));

  @TempDir static Path folder;
  private static Fixture files;

  @BeforeAll
  static void writeFiles() throws IOException {
    files = TiledTest.withArt(folder);
    FuzzTargets.all(files);
  }

  private static void assertNamed(byte[] content, List<String> right, String... words) {
    try (AssetScope assets = files.with("unknown", content).open()) {
      DECODERS.forEach(
          (name, decoder) -> {
            if (!right.contains(name)) {
              refused(() -> decoder.accept(assets, "unknown"), words);
            }
          });
    }
  }

  @ParameterizedTest
  @CsvSource({
    "png, image, a PNG image, assets.image",
    "jpeg, image, a JPEG image, assets.image",
    "gif, image, a GIF image, assets.image",
    "bmp, image, a BMP image, assets.image",
    "ase/rgba.aseprite, image atlas, an Aseprite file, Atlas.DECODER",
    "hero.json, atlas, the JSON of an atlas, Atlas.DECODER",
    "sheet.json, atlas, the JSON of an atlas, Atlas.DECODER",
    "gdx/new.atlas, atlas, a libGDX atlas, Atlas.DECODER",
    "gdx/old.atlas, atlas, a libGDX atlas, Atlas.DECODER",
    "maps/tmx, map, a Tiled map, TiledMap.DECODER",
    "maps/json, map, a Tiled map, TiledMap.DECODER",
    "art/cave.tsx, none, a Tiled tileset, a map that uses it",
    "art/coin.tx, none, a Tiled template, a map that uses it",
    "world/all.world, world, a Tiled world, MapWorld.DECODER",
    "classes/game.tiled-project, none, a Tiled project, a map in its folder",
    "ldtk/castle.ldtk, world, an LDtk project, MapWorld.DECODER",
    "ldtk/castle/Cellar.ldtkl, none, one level of an LDtk project, .ldtk file",
    "svg, svg, an SVG drawing, Svg.DECODER",
    "font, font, a TrueType or OpenType font, assets.font",
    "bmfont/text.fnt, font, a BMFont, assets.font",
    "bmfont/xml.fnt, font, a BMFont, assets.font",
    "bmfont/binary.fnt, font, a BMFont, assets.font",
    "json, json atlas map world, it is JSON, Data.json",
    "pack, none, a zip archive, mount it"
  })
  void everyOtherDecoderNamesAFileAndItsOwn(String path, String right, String kind, String advice)
      throws IOException {
    assertNamed(Files.readAllBytes(folder.resolve(path)), List.of(right.split(" ")), kind, advice);
  }

  @ParameterizedTest
  @CsvSource({
    "524946460000000057454250, a WebP image, save it as PNG",
    "0000001c6674797061766966, an AVIF or HEIC image, save it as PNG",
    "384250530001, a Photoshop document, save it as PNG",
    "67696d7020786366, a GIMP document, save it as PNG",
    "255044462d312e37, a PDF or Illustrator document, export it as SVG",
    "415345460001, Adobe's colour swatches, data file",
    "524946460000000057415645, a WAV sound, Sound.DECODER",
    "4f6767530002, an Ogg sound, Music.DECODER",
    "4d5468640000, a MIDI song, Song.DECODER",
    "4944330400, an MP3, Ogg Vorbis"
  })
  void otherFormatsAreKnownByTheirFirstBytes(String start, String kind, String advice) {
    assertNamed(HexFormat.of().parseHex(start + "00".repeat(40)), List.of(), kind, advice);
  }

  @Test
  void aFailedDownloadOrCheckoutIsNamed() {
    byte[] page = "\n<!DOCTYPE html>\n<title>Sign in</title>".getBytes(ISO_8859_1);
    assertNamed(page, List.of(), "a web page");
    byte[] pointer = "version https://git-lfs.example/spec/v1\nsize 9\n".getBytes(ISO_8859_1);
    assertNamed(pointer, List.of(), "git lfs pull");
  }

  @Test
  void textAndAGamesOwnDecoderNameABinaryFile() {
    try (AssetScope assets = files.open()) {
      assertEquals(
          "png: it is a PNG image, not text; load it with assets.image",
          refused(() -> assets.load("png", file -> file.text().lines().count())).getMessage());
      refused(() -> assets.text("ase/rgba.aseprite"), "an Aseprite file, not text");
    }
  }

  @Test
  void aFaultInTheRightKindOfFileKeepsItsOwnWords() {
    files
        .with("cut.tmx", TiledTest.TMX.substring(0, 300))
        .with("own.json", "{\"frames\": 1, \"meta\": 2}");
    try (AssetScope assets = files.open()) {
      String message = refused(() -> assets.load("cut.tmx", TiledMap.DECODER), "line").getMessage();
      assertFalse(String.valueOf(message).contains("it is a"), message);
      refused(() -> assets.load("own.json", DataTest.JSON_LEVEL), "line 1, frames", "looks like");
    }
  }
}
