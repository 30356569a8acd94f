package kinora.backend.software.internal.desktop.window;

import java.awt.Canvas;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import kinora.backend.software.internal.raster.Rasterizer;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.internal.drawlist.FrameMeter;
import kinora.engine.api.scene.Image;
import org.jspecify.annotations.Nullable;

/**
 * Shows the last frame, pixel for pixel. The game's thread draws and presents; AWT's thread only
 * repaints, which restores what the window system has lost. So a frame presents only what changed.
 */
final class PictureCanvas extends Canvas {
  private static final AffineTransform DEVICE_PIXELS = new AffineTransform();

  private final Object lock = new Object();
  private @Nullable BufferedImage picture;

  /** Whether the window has been given the whole of the last frame. */
  private boolean shown;

  PictureCanvas() {
    setBackground(Color.BLACK);
  }

  void present(Rasterizer rasterizer, DrawList list) {
    boolean whole = !shown;
    shown = false;
    synchronized (lock) {
      if (picture == null
          || picture.getWidth() != list.width()
          || picture.getHeight() != list.height()) {
        picture = new BufferedImage(list.width(), list.height(), BufferedImage.TYPE_INT_RGB);
      }
      rasterizer.draw(list, pixels(picture));
    }
    FrameMeter.of(list).turnTo(FrameMeter.Activity.PRESENTING);
    Graphics graphics = getGraphics();
    if (graphics != null) {
      try {
        if (whole) {
          paint(graphics);
        } else {
          rasterizer.changes(
              (left, top, right, bottom) -> show(graphics, left, top, right, bottom));
        }
      } finally {
        graphics.dispose();
      }
      getToolkit().sync();
      shown = true;
    }
  }

  Image screenshot() {
    synchronized (lock) {
      if (picture == null) {
        throw new IllegalStateException("No frame has been drawn yet");
      }
      return Image.ofArgb(picture.getWidth(), picture.getHeight(), pixels(picture));
    }
  }

  @Override
  public void update(Graphics graphics) {
    paint(graphics);
  }

  @Override
  public void paint(Graphics graphics) {
    show(graphics, 0, 0, DrawList.MAX_SIZE, DrawList.MAX_SIZE);
  }

  private void show(Graphics graphics, int left, int top, int right, int bottom) {
    synchronized (lock) {
      if (picture != null) {
        int x = Math.min(right, picture.getWidth());
        int y = Math.min(bottom, picture.getHeight());
        ((Graphics2D) graphics).setTransform(DEVICE_PIXELS);
        graphics.drawImage(picture, left, top, x, y, left, top, x, y, null);
      }
    }
  }

  private static int[] pixels(BufferedImage image) {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }
}
