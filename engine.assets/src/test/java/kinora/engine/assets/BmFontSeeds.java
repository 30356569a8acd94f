package kinora.engine.assets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;

/** One small bitmap font of two pages, written in each of BMFont's three ways. */
final class BmFontSeeds {
  static final String FLAME = "🔥";

  static final String TEXT =
      """
      info face="Tiny Pixel" size=-4 bold=0 charset="" unicode=1 padding=0,0,0,0 outline=0
      common lineHeight=5 base=4 scaleW=8 scaleH=3 pages=2 packed=0 alphaChnl=0 redChnl=4 greenChnl=4 blueChnl=4
      page id=0 file="page 0.png"
      page id=1 file="art/page1.png"
      chars count=6
      char id=-1     x=7 y=0 width=1 height=1 xoffset=0  yoffset=2 xadvance=2 page=0 chnl=15
      char id=32     x=0 y=0 width=0 height=0 xoffset=0  yoffset=0 xadvance=2 page=0 chnl=15
      char id=65     x=0 y=0 width=3 height=3 xoffset=0  yoffset=1 xadvance=4 page=0 chnl=15
      char id=86     x=3 y=0 width=3 height=3 xoffset=0  yoffset=1 xadvance=4 page=0 chnl=15
      char id=106    x=0 y=0 width=2 height=3 xoffset=-1 yoffset=2 xadvance=2 page=1 chnl=15
      char id=128293 x=2 y=0 width=2 height=2 xoffset=0  yoffset=0 xadvance=3 page=1 chnl=15
      kernings count=2
      kerning first=65 second=86 amount=-1
      kerning first=128293 second=65 amount=2
      """;

  static final String XML =
      "<?xml version=\"1.0\"?>\n<!-- <char id=\"65\"> -->\n<font>\n"
          + TEXT.replaceAll("=([^\" \n]+)", "=\"$1\"")
              .replaceAll("(?m)^(.+)$", "  <$1/>")
              .replaceAll("(<chars [^/]*)/>", "$1>")
              .replaceAll("(<kernings [^/]*)/>", "</chars>$1>")
              .replace("page1", "p&#97;ge&#x31;")
          + "</kernings>\n</font>\n";

  private static final int[][] CHARS = {
    {-1, 7, 0, 1, 1, 0, 2, 2, 0},
    {32, 0, 0, 0, 0, 0, 0, 2, 0},
    {65, 0, 0, 3, 3, 0, 1, 4, 0},
    {86, 3, 0, 3, 3, 0, 1, 4, 0},
    {106, 0, 0, 2, 3, -1, 2, 2, 1},
    {128293, 2, 0, 2, 2, 0, 0, 3, 1}
  };

  private BmFontSeeds() {}

  static byte[] binary() {
    ByteBuffer out = ByteBuffer.allocate(234).order(ByteOrder.LITTLE_ENDIAN);
    out.put("BMF\3".getBytes(UTF_8));
    out.put((byte) 1).putInt(25).putShort((short) -4).put((byte) 0x40).put(new byte[11]);
    out.put("Tiny Pixel\0".getBytes(UTF_8));
    out.put((byte) 2).putInt(15).put(new byte[] {5, 0, 4, 0, 8, 0, 3, 0, 2, 0, 0, 0, 4, 4, 4});
    out.put((byte) 3).putInt(25).put("page 0.png\0art/page1.png\0".getBytes(UTF_8));
    out.put((byte) 4).putInt(20 * CHARS.length);
    for (int[] entry : CHARS) {
      out.putInt(entry[0]);
      for (int i = 1; i < 8; i++) {
        out.putShort((short) entry[i]);
      }
      out.put((byte) entry[8]).put((byte) 15);
    }
    out.put((byte) 5).putInt(20).putInt(65).putInt(86).putShort((short) -1);
    return out.putInt(128293).putInt(65).putShort((short) 2).array();
  }

  /** Returns an image in which # is white, r is red, and anything else is clear. */
  static Image art(String... rows) {
    int[] argb =
        String.join("", rows).chars().map(c -> c == '#' ? -1 : c == 'r' ? 0xFFFF0000 : 0).toArray();
    return Image.ofArgb(rows[0].length(), rows.length, argb);
  }

  /** Writes the pages, in which glyphs touch, for a font in the same folder. */
  static Fixture withPages(Fixture files, String folder) {
    return files
        .with(folder + "page 0.png", art(".#.#.#.#", "####.#..", "#.#.#..."))
        .with(folder + "art/page1.png", art(".#r.", ".#rr", "#..."));
  }

  /** Returns a TGA of 32 bits from the top, as BMFont writes, with each pixel in a run of one. */
  static byte[] tga(int width, int... argb) {
    ByteBuffer out = ByteBuffer.allocate(18 + 5 * argb.length).order(ByteOrder.LITTLE_ENDIAN);
    out.put(2, (byte) 10).position(12).putShort((short) width);
    out.putShort((short) (argb.length / width)).put((byte) 32).put((byte) 0x28);
    for (int i = 0; i < argb.length; i++) {
      out.put((byte) (i % 2 * 128)).putInt(argb[i]);
    }
    return out.array();
  }

  static List<FuzzTarget> in(Fixture files) {
    String packed =
        TEXT.replace("packed=0 alphaChnl=0", "packed=1 alphaChnl=2")
            .replace("outline=0", "outline=1")
            .replace("charset=\"\" unicode=1", "charset=\"RUSSIAN\" unicode=0")
            .replace("128293", "198")
            .replace("page=0 chnl=15", "page=0 chnl=4")
            .replace("page 0.png", "page.tga");
    withPages(files, "bmfont/")
        .with("bmfont/text.fnt", TEXT)
        .with("bmfont/xml.fnt", XML)
        .with("bmfont/binary.fnt", binary())
        .with("bmfont/packed.fnt", packed)
        .with("bmfont/page.tga", tga(8, art("#r#r#r##", "r.r#.#..", "#.#.#.r.").toArgb()));
    List<FuzzTarget> all = new ArrayList<>();
    for (String name : List.of("text", "xml", "binary", "packed")) {
      String path = "bmfont/" + name + ".fnt";
      all.add(new FuzzTarget(path, !name.equals("binary"), assets -> sample(assets.font(path))));
    }
    all.add(
        new FuzzTarget(
            "bmfont/page.tga", false, assets -> sample(assets.font("bmfont/packed.fnt"))));
    // Plain with a palette and an id, and in runs of 16 bits from the right.
    files
        .with(
            "bmfont/indexed.tga",
            hex("020101 0100020018 00000000 02000200 0820 AAAA 0000FFFF0000 01020100"))
        .with(
            "bmfont/short.tga", hex("00000A 0000000000 00000000 02000200 1011 8100FC 01007C1F80"));
    for (String path : List.of("bmfont/indexed.tga", "bmfont/short.tga")) {
      all.add(new FuzzTarget(path, false, assets -> Node.image(assets.image(path), Point.ORIGIN)));
    }
    return all;
  }

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits.replace(" ", ""));
  }

  private static Node sample(Font font) {
    Span bold = Span.of("Aj\u0301 Ж", font.bold(), 8).withOutline(Color.BLACK, 2);
    Text text = Text.of(Span.of("AV " + FLAME + "A? ", font, 8), bold).wrapped(40);
    Node node = Node.text(text, Point.ORIGIN, Color.WHITE);
    return Node.group(node, node.rotated(1).translated(-40, 0));
  }
}
