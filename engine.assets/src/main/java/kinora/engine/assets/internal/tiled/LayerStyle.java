package kinora.engine.assets.internal.tiled;

import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.api.scene.Color;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.tilemap.CellGrid;

/**
 * What a layer adds to the groups around it, and hands down to what it holds.
 *
 * @param grid the map's, moved by the offsets
 * @param parallax the two factors
 */
record LayerStyle(CellGrid grid, int tint, double opacity, Point parallax) {
  static LayerStyle plain(CellGrid grid) {
    return new LayerStyle(grid, -1, 1, Point.at(1, 1));
  }

  /** Returns the style of a layer inside this one. */
  LayerStyle inner(DataValue layer) {
    DataValue own = layer.get("tintcolor");
    double parallaxX = parallax.x() * layer.get("parallaxx").number(1);
    double parallaxY = parallax.y() * layer.get("parallaxy").number(1);
    if (Math.max(Math.abs(parallaxX), Math.abs(parallaxY)) > 1e6) {
      throw layer.fault("its parallax factor is past the limit of a million");
    }
    // Before layers had offsets, an image layer was moved by its x and y.
    boolean old =
        layer.get("type").text("").equals("imagelayer")
            && !layer.get("offsetx").isPresent()
            && !layer.get("offsety").isPresent();
    return new LayerStyle(
            grid.translated(
                ObjectShapes.coordinate(layer.get(old ? "x" : "offsetx")),
                -ObjectShapes.coordinate(layer.get(old ? "y" : "offsety"))),
            own.text("").isEmpty() ? tint : Premultiplied.product(tint, own.color().argb()),
            opacity,
            Point.at(parallaxX, parallaxY))
        .faded(layer.get("opacity").number(1));
  }

  LayerStyle faded(double factor) {
    return new LayerStyle(grid, tint, opacity * Math.max(0, Math.min(1, factor)), parallax);
  }

  /** Returns the tint and the opacity as one colour. */
  Color color() {
    Color color = Color.argb(tint);
    return color.withAlpha(color.alpha() * opacity);
  }
}
