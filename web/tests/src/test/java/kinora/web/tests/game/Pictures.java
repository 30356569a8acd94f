package kinora.web.tests.game;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

final class Pictures {
  private Pictures() {}

  /**
   * Returns the part of the pixels in which a channel of two PNG files differs by more than some.
   */
  static double differing(Path first, Path second, int tolerance) {
    BufferedImage a = read(first);
    BufferedImage b = read(second);
    assertEquals(a.getWidth() + "x" + a.getHeight(), b.getWidth() + "x" + b.getHeight());
    int count = 0;
    for (int y = 0; y < a.getHeight(); y++) {
      for (int x = 0; x < a.getWidth(); x++) {
        int most = 0;
        for (int shift = 0; shift < 24; shift += 8) {
          most =
              Math.max(
                  most,
                  Math.abs((a.getRGB(x, y) >> shift & 255) - (b.getRGB(x, y) >> shift & 255)));
        }
        count += most > tolerance ? 1 : 0;
      }
    }
    return (double) count / (a.getWidth() * a.getHeight());
  }

  static BufferedImage read(Path file) {
    try {
      return ImageIO.read(file.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
