package kinora.engine.assets.internal.svg;

import java.util.List;
import kinora.engine.api.internal.node.EffectKind;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.figure.Figures;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Repeats the tile of a {@code pattern} over an area. */
final class SvgPatterns {
  private static final Rect NO_SIZE = Rect.of(0, 0, 0, 0);

  /** The part of a tile by which an area may pass its edge through rounding in the file. */
  private static final double ROUNDING = 1e-4;

  private final SvgDocument document;
  private final ReferencedContent content;
  private int depth;

  SvgPatterns(SvgDocument document, ReferencedContent content) {
    this.document = document;
    this.content = content;
  }

  /**
   * Returns tiles that cover an area and still need a clip, or null if they are left out.
   *
   * @param site of the element whose paint the pattern is
   * @param box that element's
   * @param toShape from that element's space to the area's
   */
  @Nullable DrawnElement cover(
      Xml pattern, ElementSite site, Rect box, Matrix3x2d toShape, Rect area) {
    depth++;
    DrawnElement tiles =
        content.inside(pattern, () -> tiles(content.chain(pattern), site, box, toShape, area));
    depth--;
    return tiles;
  }

  private DrawnElement tiles(
      List<Xml> chain, ElementSite site, Rect box, Matrix3x2d toShape, Rect area) {
    Rect viewport = site.style().viewport();
    DataValue all =
        content.define(chain.get(0), viewport).font().resolve(content.properties(chain));
    boolean inBox = SvgRegions.inBox(all.get("patternUnits"), true);
    Rect tile = SvgRegions.read(all, inBox, box, viewport, NO_SIZE);
    if (tile == null) {
      return DrawnElement.NOTHING;
    }
    Matrix3x2d place =
        SvgTransforms.read(all.get("patternTransform")).translate(tile.minX(), tile.minY());
    Rect view = SvgTransforms.viewBox(withAttribute(chain, "viewBox"));
    var fit = new Matrix3x2d();
    if (view != null) {
      Rect port = Rect.of(0, 0, tile.width(), tile.height());
      fit = SvgTransforms.fit(withAttribute(chain, "preserveAspectRatio"), view, port);
    } else if (SvgRegions.inBox(all.get("patternContentUnits"), false)) {
      fit.scale(box.width(), box.height());
    }
    long before = document.work();
    Xml holder = ReferencedContent.first(chain, link -> !link.children().isEmpty());
    DrawnElement drawn =
        content
            .children(
                holder, view == null ? viewport : view, site, place.mul(fit, new Matrix3x2d()))
            .transformed(fit);
    place = toShape.mul(place, new Matrix3x2d());
    Matrix3x2d toTiles = place.scale(tile.width(), tile.height(), new Matrix3x2d()).invert();
    if (drawn.reach() == null || !toTiles.isFinite()) {
      return DrawnElement.NOTHING;
    }
    // An area within one tile, as under a picture that fills a shape, needs no repeating.
    Rect seen = Figures.box(area, toTiles);
    double column = Math.floor(seen.minX() + ROUNDING);
    double row = Math.floor(seen.minY() + ROUNDING);
    if (seen.maxX() - ROUNDING <= column + 1 && seen.maxY() - ROUNDING <= row + 1) {
      return drawn.transformed(place.translate(column * tile.width(), row * tile.height()));
    }
    // Where four tiles meet each is drawn, which multiplies if a tile holds a pattern.
    document.spend(DrawnElement.EFFECT + (depth > 1 ? 3 * (document.work() - before) : 0));
    DrawnElement repeated = drawn.withEffect(new EffectKind.Tiling(tile.width(), tile.height()));
    // The tile and the block of its copies are a layer each.
    return repeated
        .wrapped(repeated.node().transformed(place))
        .withReach(SvgRegions.grown(area, area.width() + 1, area.height() + 1));
  }

  private static Xml withAttribute(List<Xml> chain, String name) {
    return ReferencedContent.first(chain, link -> link.attribute(name) != null);
  }
}
