package kinora.engine.assets;

import static kinora.engine.assets.AsepriteWriter.BACKGROUND;
import static kinora.engine.assets.AsepriteWriter.VISIBLE;
import static kinora.engine.assets.AsepriteWriter.celStart;
import static kinora.engine.assets.AsepriteWriter.sprite;
import static kinora.engine.assets.AsepriteWriter.tilesetStart;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.stream.IntStream;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.AsepriteWriter.Fields;
import kinora.engine.assets.atlas.Atlas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * An Aseprite file that is damaged or too large is refused with the cause. The large cels here have
 * no pixels, so a limit that was checked only after unpacking would give another message.
 */
class AsepriteLimitsTest {
  @TempDir Path folder;

  private Atlas load(byte[] file) {
    try (AssetScope assets = new Fixture(folder).with("a.aseprite", file).open()) {
      return assets.load("a.aseprite", Atlas.DECODER);
    }
  }

  private void assertRefused(AsepriteWriter sprite, String... words) {
    Fixture.refused(() -> load(sprite.bytes()), words);
  }

  private static Fields hollowCel(int layer, int y, int width, int height) {
    return celStart(layer, 0, y, 255, 2, 0).each(2, width, height);
  }

  @Test
  void theCanvasIsNoLargerThanAnImage() {
    assertRefused(sprite(16_385, 1), "16385 x 1", "16384");
    assertRefused(sprite(1, 9000).pixelRatio(1, 2), "1 x 18000", "16384");
    assertRefused(sprite(0, 5), "0 x 5");
  }

  @Test
  void framesAndTilesFitInMemory() {
    assertRefused(sprite(9000, 9000, "a").chunk(0x2005, hollowCel(0, 0, 9000, 9000)), "256 MiB");
    assertRefused(sprite(9000, 9000).slice("all", 0, 0, 0, 0, 9000, 9000), "256 MiB");

    var cycled = new AsepriteWriter(1000, 1000, 8).layer("paper", VISIBLE | BACKGROUND, 0);
    IntStream.range(0, 70).forEach(i -> cycled.palette(1, 0, 0xFF000000 + i).frame(1));
    assertRefused(cycled, "MiB");

    AsepriteWriter tiled = sprite(1, 1).layer("map", VISIBLE, 2, 0, 0, 255).tiles(0, 0, 0, 1, 1);
    Fields tiles = tilesetStart(6, Integer.MAX_VALUE, 65_535, 65_535).each(4, 0);
    assertRefused(tiled.chunk(0x2023, tiles), "256 MiB");
  }

  @Test
  void paintingIsBoundedHoweverItIsMultiplied() {
    AsepriteWriter above = sprite(1, 1, "a").chunk(0x2005, hollowCel(0, -30_000, 65_535, 65_535));
    assertRefused(above, "200 million pixels");

    AsepriteWriter blended = sprite(1000, 1000);
    for (int i = 0; i < 51; i++) {
      blended.layer("a", VISIBLE, 0, 0, 1, 255).chunk(0x2005, hollowCel(i, 0, 1000, 1000));
    }
    assertRefused(blended, "200 million pixels");

    AsepriteWriter thin = sprite(1, 16_000);
    for (int i = 0; i < 800; i++) {
      thin.layer("a", VISIBLE, 0).chunk(0x2005, hollowCel(i, 0, 1, 16_000));
    }
    assertRefused(thin, "200 million pixels");

    AsepriteWriter nested = nested(255).flags(3).cel(255, 0, 0, 1, -1);
    IntStream.range(0, 1000).forEach(i -> nested.frame(1).link(255, i, 0, 0));
    assertRefused(nested, "200 million pixels");
  }

  /** A stream may have any number of empty blocks before its one pixel. */
  @Test
  void aLinkedCelCountsItsPackedBytesInEachFrame() {
    AsepriteWriter moving =
        sprite(1000, 1, "a").chunk(0x2005, hollowCel(0, 0, 1, 1).zeros(300_000));
    IntStream.range(0, 1000).forEach(i -> moving.frame(1).link(0, i, 0, 0));
    assertRefused(moving, "200 million pixels");
  }

  private static AsepriteWriter nested(int groups) {
    AsepriteWriter sprite = sprite(1000, 1);
    IntStream.range(0, groups).forEach(level -> sprite.group("group", VISIBLE, level));
    return sprite.layer("a", VISIBLE, groups);
  }

  @Test
  void aFrameThatIsRepeatedCostsNothing() {
    AsepriteWriter still = sprite(300, 300, "a").cel(0, 0, 0, 300, new int[300 * 300]);
    IntStream.range(0, 3000).forEach(i -> still.frame(1).link(0, 0, 0, 0));
    assertEquals(3001, load(still.bytes()).frames().size());
  }

  @Test
  void countsAreBounded() {
    assertRefused(nested(256), "limit of 256");
    assertRefused(sprite(1, 1).chunk(0x2022, new Fields().each(4, -1)), "200,000");
    assertRefused(sprite(1, 1).chunk(0x2008, new Fields().each(4, 200_001)), "200,000");
    assertRefused(sprite(1, 1).slice("far", 0, 0, 1 << 21, 0, 1, 1), "2097152", "1048576");

    AsepriteWriter busy = sprite(1, 1);
    IntStream.range(0, 1000).forEach(i -> busy.slice("s", 0, 0, 0, 0, 1, 1).frame(1));
    assertRefused(busy, "1001 frames times 1000", "one million");
  }

  @Test
  void damageIsNamed() {
    assertRefused(new AsepriteWriter(1, 1, 24), "damaged", "24 bits");
    assertRefused(sprite(1, 1).cel(0, 0, 0, 1, -1), "layer 0, which is missing");
    assertRefused(sprite(1, 1, "a").layer("b", VISIBLE, 2), "\"b\" is in a group that is missing");
    assertRefused(sprite(1, 1, "a").tiles(0, 0, 0, 1, 1), "\"a\" has tiles but no tileset");
    assertRefused(sprite(1, 1).chunk(0x2023, tilesetStart(4, 1, 0, 8)), "1 tiles of 0 x 8");
    assertRefused(sprite(1, 1).chunk(0x2004, new Fields()).frame(1), "is too short");
    assertRefused(sprite(1, 1, "a").chunk(0x2005, celStart(0, 0, 0, 255, 4, 0)), "unknown kind 4");

    Fields noise = hollowCel(0, 0, 2, 2).each(4, 1, 2, 3);
    assertRefused(sprite(2, 2, "a").chunk(0x2005, noise), "do not unpack");
    Fields few = hollowCel(0, 0, 2, 2).raw(new Fields().zeros(15).packed());
    assertRefused(sprite(2, 2, "a").chunk(0x2005, few), "fewer pixels");

    byte[] file = sprite(1, 1).bytes();
    file[132] = 0;
    Fixture.refused(() -> load(file), "frame 1 is not where it should be");
    file[6] = 0;
    Fixture.refused(() -> load(file), "no frames");
  }
}
