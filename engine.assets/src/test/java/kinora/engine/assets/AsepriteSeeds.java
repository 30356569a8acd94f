package kinora.engine.assets;

import static kinora.engine.assets.AsepriteWriter.BACKGROUND;
import static kinora.engine.assets.AsepriteWriter.MIRRORED;
import static kinora.engine.assets.AsepriteWriter.TRANSPOSED;
import static kinora.engine.assets.AsepriteWriter.UPSIDE_DOWN;
import static kinora.engine.assets.AsepriteWriter.VISIBLE;
import static kinora.engine.assets.AsepriteWriter.celStart;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.atlas.Frame;

/** Small Aseprite files that between them have every kind of chunk that is read. */
final class AsepriteSeeds {
  private AsepriteSeeds() {}

  static List<FuzzTarget> in(Fixture files) {
    files
        .with("ase/rgba.aseprite", rgba().bytes())
        .with("ase/indexed.aseprite", indexed().bytes())
        .with("ase/tiles.aseprite", tiles().bytes())
        .with("ase/linked.aseprite", linked().bytes());
    return List.of(
        target("ase/rgba.aseprite", "ase/rgba.aseprite", Atlas.DECODER),
        target("ase/rgba.aseprite", "ase/rgba.aseprite", Atlas.layers("gear/hat", "body")),
        target("ase/indexed.aseprite", "ase/indexed.aseprite", Atlas.DECODER),
        new FuzzTarget(
            "ase/indexed.aseprite",
            false,
            assets -> Node.image(assets.image("ase/indexed.aseprite"), Point.ORIGIN)),
        target("ase/tiles.aseprite", "ase/tiles.aseprite", Atlas.DECODER),
        target("ase/tiles.aseprite", "ase/linked.aseprite", Atlas.DECODER),
        target("ase/linked.aseprite", "ase/linked.aseprite", Atlas.DECODER));
  }

  private static FuzzTarget target(String damaged, String loaded, AssetDecoder<Atlas> decoder) {
    return new FuzzTarget(damaged, false, assets -> drawn(assets.load(loaded, decoder)));
  }

  private static Node drawn(Atlas atlas) {
    List<Node> nodes = new ArrayList<>();
    for (Frame frame : atlas.frames().stream().limit(4).toList()) {
      nodes.add(frame.node(Point.ORIGIN));
      frame
          .slice("panel")
          .ifPresent(
              panel -> nodes.add(Node.image(panel.sprite().withSize(30, 20), panel.pivot())));
    }
    atlas.clipNames().forEach(name -> nodes.add(atlas.clip(name).frameAt(1).node(Point.ORIGIN)));
    return Node.group(nodes);
  }

  private static AsepriteWriter rgba() {
    return new AsepriteWriter(6, 5, 32)
        .flags(7)
        .layer("body", VISIBLE, 0)
        .layer("gear", VISIBLE, 1, 0, 3, 200)
        .layer("hat", VISIBLE, 0, 1, 12, 128)
        .layer("cape", VISIBLE, 0, 1, 9, 255)
        .layer("notes", 0, 0)
        .tag("run", 0, 2, 3, 3)
        .slice("panel", 3, 0, 1, 1, 4, 4, 1, 1, 2, 2, 0, 4, 2, 0, 0, 5, 3, 1, 1, 1, 1, 2, 2)
        .cel(0, -1, 1, 3, 0xFF102030, 0x80405060, 0xFF708090, 0, 0xFFA0B0C0, 0x40D0E0F0)
        .rawCel(2, 0, 1, 2, 0xFFFF0000, 0x8000FF00, 0xC00000FF, 0xFFFFFF00)
        .cel(celStart(3, 1, 1, 100, 2, -1), 1, 0xFF8040C0, 0xFF20C080)
        .frame(0)
        .link(0, -1, 1, 0)
        .rawCel(4, 0, 0, 1, 0xFF000000)
        .frame(40)
        .link(2, 4, 4, 0);
  }

  private static AsepriteWriter indexed() {
    return new AsepriteWriter(3, 2, 8)
        .transparentIndex(1)
        .pixelRatio(2, 1)
        .opaquePalette(0x0011, 0, 0x3F0000, 0x003F00)
        .layer("paper", VISIBLE | BACKGROUND, 0)
        .layer("ink", VISIBLE, 0)
        .rawCel(0, 0, 0, 3, 0, 1, 2, 3, 0, 1)
        .frame(50)
        .opaquePalette(0x0004, 2, 0x123456)
        .palette(4, 2, 0x80FF00FF, 0xFF00FFFF)
        .link(0, 0, 0, 0)
        .cel(1, 1, 0, 2, 2, 1, 3, 2);
  }

  private static AsepriteWriter tiles() {
    return new AsepriteWriter(5, 4, 16)
        .tileset(4, 2, 2, 0, 0, 0, 0, 0xFF10, 0xFF50, 0x8090, 0xFFD0)
        .layer("map", VISIBLE, 2, 0, 0, 255)
        .tiles(0, -1, 0, 3, 1, 1 | MIRRORED, 0, 1 | UPSIDE_DOWN, 1 | TRANSPOSED, 9);
  }

  private static AsepriteWriter linked() {
    return new AsepriteWriter(4, 2, 16)
        .linkedTileset("tiles.aseprite", 0)
        .layer("map", VISIBLE, 2, 0, 0, 255)
        .tiles(0, 0, 0, 2, 1, 1 | TRANSPOSED);
  }
}
