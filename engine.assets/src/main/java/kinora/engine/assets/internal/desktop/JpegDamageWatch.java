package kinora.engine.assets.internal.desktop;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;
import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadUpdateListener;

/**
 * ImageIO only warns of a JPEG's missing or bad data, and fills in grey or noise. It also warns of
 * harmless things, but those come with the header or after the last row of a scan.
 */
final class JpegDamageWatch implements IIOReadUpdateListener {
  private final ImageReader reader;
  private final Set<String> warnings = new LinkedHashSet<>();
  private int harmless;
  private boolean damaged;

  /** Starts to listen to a reader that has read nothing yet. */
  JpegDamageWatch(ImageReader reader) {
    this.reader = reader;
    reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
  }

  /** Reads the first image, whose header must have been read. */
  BufferedImage read() throws IOException {
    harmless = warnings.size();
    if (reader.getFormatName().equalsIgnoreCase("jpeg")) {
      reader.addIIOReadUpdateListener(this);
    }
    BufferedImage image = reader.read(0);
    if (damaged) {
      throw new IOException("the image is cut short or damaged: " + warnings.toArray()[harmless]);
    }
    return image;
  }

  @Override
  public void imageUpdate(
      ImageReader r, BufferedImage i, int x, int y, int w, int h, int dx, int dy, int[] bands) {
    damaged = warnings.size() > harmless;
  }

  @Override
  public void passStarted(
      ImageReader r,
      BufferedImage i,
      int n,
      int lo,
      int hi,
      int x,
      int y,
      int dx,
      int dy,
      int[] b) {}

  @Override
  public void passComplete(ImageReader r, BufferedImage i) {
    harmless = damaged ? harmless : warnings.size();
  }

  @Override
  public void thumbnailPassStarted(
      ImageReader r,
      BufferedImage i,
      int n,
      int lo,
      int hi,
      int x,
      int y,
      int dx,
      int dy,
      int[] b) {}

  @Override
  public void thumbnailUpdate(
      ImageReader r, BufferedImage i, int x, int y, int w, int h, int dx, int dy, int[] bands) {}

  @Override
  public void thumbnailPassComplete(ImageReader r, BufferedImage i) {}
}
