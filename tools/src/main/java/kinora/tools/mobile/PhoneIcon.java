package kinora.tools.mobile;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import kinora.tools.project.GameIcon;
import kinora.tools.project.GameProject;

/**
 * The game's icon as phones want it: on an opaque ground, since the system cuts out the shape. An
 * icon that fills its square is cut, and a figure on a clear ground shrinks until no shape cuts it.
 */
final class PhoneIcon {
  /** The colour of the page while the game loads. */
  static final Color DARK = new Color(0x111111);

  private static final int SAMPLE = 64;

  /** A square of this side fits inside the smallest circle that Android shows. */
  private static final double FIGURE = 0.64;

  private final IntFunction<BufferedImage> picture;
  private final boolean fillsSquare;
  private final Color ground;

  PhoneIcon(GameProject game) {
    picture =
        GameIcon.of(game).<IntFunction<BufferedImage>>map(icon -> icon::at).orElse(PhoneIcon::play);
    BufferedImage sample = picture.apply(SAMPLE);
    List<Color> edge = solidPixels(sample, true);
    fillsSquare = edge.size() > 2 * SAMPLE;
    if (fillsSquare) {
      ground = average(edge);
    } else {
      Color figure = average(solidPixels(sample, false));
      ground = figure.getRed() + figure.getGreen() + figure.getBlue() < 192 ? Color.WHITE : DARK;
    }
  }

  /** Returns the colour behind the icon. */
  Color ground() {
    return ground;
  }

  /** Returns the icon on its ground, with no alpha channel. */
  BufferedImage opaque(int side) {
    return centred(layer(side, side), filled(side, ground));
  }

  /** Returns the icon without its ground, in a square of which the system shows the middle. */
  BufferedImage layer(int side, int shown) {
    BufferedImage icon = picture.apply(fillsSquare ? shown : (int) (shown * FIGURE));
    return centred(icon, clear(side));
  }

  /** Returns the icon cut to a shape, whose rounding is 0 for a square and 1 for a circle. */
  BufferedImage rounded(int side, double rounding) {
    BufferedImage image = clear(side);
    Graphics2D graphics = smooth(image);
    graphics.fill(new RoundRectangle2D.Double(0, 0, side, side, side * rounding, side * rounding));
    graphics.setComposite(AlphaComposite.SrcIn);
    graphics.drawImage(opaque(side), 0, 0, null);
    graphics.dispose();
    return image;
  }

  /** Returns a dark square with a small icon in the middle. */
  BufferedImage splash(int side) {
    return centred(rounded(side / 7, 0.45), filled(side, DARK));
  }

  /** Draws the icon of a game that has none. */
  private static BufferedImage play(int side) {
    var triangle = new Path2D.Double();
    triangle.moveTo(0.25 * side, 0.1 * side);
    triangle.lineTo(0.95 * side, 0.5 * side);
    triangle.lineTo(0.25 * side, 0.9 * side);
    BufferedImage image = clear(side);
    Graphics2D graphics = smooth(image);
    graphics.fill(triangle);
    graphics.dispose();
    return image;
  }

  private static List<Color> solidPixels(BufferedImage sample, boolean edgeOnly) {
    List<Color> pixels = new ArrayList<>();
    for (int y = 0; y < SAMPLE; y++) {
      for (int x = 0; x < SAMPLE; x++) {
        var pixel = new Color(sample.getRGB(x, y), true);
        boolean onEdge = x % (SAMPLE - 1) == 0 || y % (SAMPLE - 1) == 0;
        if (pixel.getAlpha() > 200 && (onEdge || !edgeOnly)) {
          pixels.add(pixel);
        }
      }
    }
    return pixels;
  }

  private static Color average(List<Color> pixels) {
    return new Color(
        (int) pixels.stream().mapToInt(Color::getRed).average().orElse(255),
        (int) pixels.stream().mapToInt(Color::getGreen).average().orElse(255),
        (int) pixels.stream().mapToInt(Color::getBlue).average().orElse(255));
  }

  private static BufferedImage centred(BufferedImage top, BufferedImage under) {
    int margin = (under.getWidth() - top.getWidth()) / 2;
    Graphics2D graphics = under.createGraphics();
    graphics.drawImage(top, margin, margin, null);
    graphics.dispose();
    return under;
  }

  private static BufferedImage clear(int side) {
    return new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
  }

  private static BufferedImage filled(int side, Color color) {
    var image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setColor(color);
    graphics.fillRect(0, 0, side, side);
    graphics.dispose();
    return image;
  }

  private static Graphics2D smooth(BufferedImage image) {
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setColor(Color.WHITE);
    return graphics;
  }
}
