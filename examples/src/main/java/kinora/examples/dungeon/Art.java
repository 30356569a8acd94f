package kinora.examples.dungeon;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Sprite;
import kinora.engine.assets.map.Tile;
import kinora.engine.core.random.Rng;

/** The pixel art, kept as text so that the example needs no files. */
final class Art {
  static final int TILE = 16;

  private static final String KEYS = "kwsfrRbBgGyYnp";
  private static final int[] COLORS = {
    0x14101E, 0xF4F0E8, 0xA8B0C8, 0xF2B888, 0xE0484C, 0x902838, 0x4878D8, 0x2C4890, 0x68D860,
    0x2C8850, 0xFFD858, 0xE08830, 0x7A4C30, 0x8858B8
  };

  private static final String KNIGHT =
      """
          ....rrr.....
          ...kkrkk....
          ..kswwssk...
          ..kssssssk..
          ..ksfkfkfk..
          ..ksfffffk.w
          .kRkbbbbk..w
          kRkbbwbbbk.w
          kRkbbbbbfkyy
          kRkBnynBk..n
          .k.kBkBk....
          ...knknk....
          """;
  static final Sprite HERO = sprite(KNIGHT);
  static final Sprite FRIEND =
      sprite(KNIGHT.replace('r', 'y').replace('R', 'Y').replace('b', 'r').replace('B', 'R'));
  static final Sprite SLIME =
      sprite(
          """
          ....kkkk....
          ..kkggggkk..
          .kgwwgggggk.
          .kgwggggggk.
          kgggkggkgggk
          kgggkggkggGk
          kGggggggggGk
          kGGGGGGGGGGk
          .kkkkkkkkkk.
          """);
  static final Sprite HERMIT =
      sprite(
          """
          ....kk......
          ...kppk...y.
          ..kppppk.ywy
          .kppppppk.y.
          ..kfkfkk..n.
          ..kwffwk..n.
          .kpwwwwpk.n.
          kppwwwwppfn.
          kpppwwpppkn.
          kppppppppkn.
          kppppppppkn.
          .kkkkkkkk.n.
          """);
  static final Sprite KEY =
      sprite(
          """
          .yyy......
          yY.Yyyyyyy
          y...YYYyYy
          Yy.yY..Y.Y
          .YYY......
          """);
  static final Sprite HEART =
      sprite(
          """
          .rr.rr.
          rwrrrrr
          rrrrrrR
          .rrrrR.
          ..rrR..
          ...R...
          """);
  static final Sprite BRAZIER =
      sprite(
          """
          ...Y....
          ..Yy.Y..
          ..YyyY..
          .YywyyY.
          .YywwyY.
          kssssssk
          .kssssk.
          ...kk...
          ..kssk..
          """);

  private static final List<Tile> FLOORS =
      IntStream.range(0, 5).mapToObj(i -> stone(i, 0x9C94B0, 8, 8, i == 0 ? 1 : 0)).toList();
  private static final Tile WALL_FACE = stone(7, 0xB89488, 8, 4, 0);
  private static final Tile WALL_TOP = stone(8, 0x484064, 16, 16, 0);
  private static final Tile RUBBLE = stone(9, 0xE0B478, 4, 4, 5);
  private static final Tile STAIRS = stairs();

  private Art() {}

  static Tile tile(Ground ground, Ground below, int variety) {
    return switch (ground) {
      case FLOOR -> FLOORS.get(variety % FLOORS.size());
      case STAIRS -> STAIRS;
      case RUBBLE -> RUBBLE;
      case WALL -> below.isSolid() ? WALL_TOP : WALL_FACE;
    };
  }

  static boolean isSolid(Tile tile) {
    return tile.equals(WALL_FACE) || tile.equals(WALL_TOP) || tile.equals(RUBBLE);
  }

  private static Sprite sprite(String rows) {
    List<String> lines = rows.lines().toList();
    int[] pixels =
        String.join("", lines)
            .chars()
            .map(key -> key == '.' ? 0 : 0xFF000000 | COLORS[KEYS.indexOf(key)])
            .toArray();
    return Sprite.of(Image.ofArgb(lines.get(0).length(), lines.size(), pixels));
  }

  /** Bricks of a size, each lit from above, with some cracks. */
  private static Tile stone(int seed, int rgb, int width, int height, int cracks) {
    Rng rng = Rng.seeded(seed);
    double[] tones = rng.doubles(TILE * TILE, 0, 0.16).toArray();
    int[] pixels = new int[TILE * TILE];
    for (int i = 0; i < pixels.length; i++) {
      int y = i / TILE;
      int x = (i + y / height * width / 2) % TILE;
      boolean joint = x % width == 0 || y % height == height - 1;
      double dark = joint ? 0.4 : y % height == 0 ? 0 : 0.1 + tones[y / height * TILE + x / width];
      pixels[i] = Color.rgb(rgb).mix(Color.BLACK, dark + rng.nextDouble(0.05)).argb();
    }
    for (int crack = 0; crack < cracks; crack++) {
      for (int at = rng.nextInt(TILE * 10), n = 0; n < 5; n++, at += TILE + rng.nextInt(-1, 2)) {
        pixels[at] = Color.rgb(rgb).mix(Color.BLACK, 0.6).argb();
      }
    }
    return Tile.of(Image.ofArgb(TILE, TILE, pixels));
  }

  private static Tile stairs() {
    int[] pixels = new int[TILE * TILE];
    Arrays.setAll(
        pixels,
        i -> {
          double dark = i % 4 == 3 ? 0.8 : (i % TILE >> 2) * 0.24;
          return Color.rgb(0xA8D8F0).mix(Color.BLACK, dark).argb();
        });
    return Tile.of(Image.ofArgb(TILE, TILE, pixels));
  }
}
