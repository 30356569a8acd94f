package kinora.engine.api;

import java.util.Optional;
import kinora.engine.api.scene.Color;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Shape;

/**
 * Takes the shapes of something {@link Outlined}, in the space where its node lies: under a camera,
 * that is the world's. Lines and labels keep their size on the screen at any zoom.
 */
public interface Outliner {
  /** The green of a collider that blocks from every side. */
  Color SOLID = Color.rgb(0x4FF08C);

  /** The yellow of a one-way platform. */
  Color ONE_WAY = Color.rgb(0xFFD54A);

  /** The blue of a sensor. */
  Color SENSOR = Color.rgb(0x4FC8FF);

  /** The pink of a body that moves. */
  Color BODY = Color.rgb(0xFF6BD6);

  /** Returns a rectangle outside which nothing shows, so that a large level can skip the rest. */
  Rect visible();

  /** Returns where the pointer is, even while the game is paused, if it is over what shows here. */
  Optional<Point> pointer();

  /** Draws a thin line round a shape. */
  void shape(Shape shape, Color color);

  /** Draws a thick line round a shape and tints its inside, to pick it out from the rest. */
  void highlight(Shape shape, Color color);

  /**
   * Writes upright words above and to the right of a point, moved as far as they must be to stay on
   * the screen. If the point does not show, nor do they.
   */
  void label(String words, Point at, Color color);

  /** Runs some drawing at once, and shows only the part of it that lies inside a figure. */
  void clipped(Figure area, Runnable drawing);
}
