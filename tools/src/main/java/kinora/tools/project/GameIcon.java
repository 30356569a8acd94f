package kinora.tools.project;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageIO;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;

/** The game's icon, at any size. */
public final class GameIcon {
  private static final int LARGEST_PIXEL_ART = 128;

  private final BufferedImage source;

  private GameIcon(BufferedImage source) {
    this.source = source;
  }

  /** Reads the game's icon, if it has one. */
  public static Optional<GameIcon> of(GameProject game) {
    return game.icon().map(GameIcon::read);
  }

  private static GameIcon read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new GoalFailure("The game's icon " + file + " does not exist");
    }
    // The engine's reader, since AWT's lightens a grey picture and leaves a photo on its side.
    try (AssetScope folder =
        Assets.open(AssetSource.folder(file.toRealPath().resolveSibling("")))) {
      Image image = folder.image(String.valueOf(file.toRealPath().getFileName()));
      var pixels = new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_ARGB);
      pixels.setRGB(0, 0, image.width(), image.height(), image.toArgb(), 0, image.width());
      return new GameIcon(pixels);
    } catch (IOException | AssetException e) {
      throw new GoalFailure("The game's icon cannot be read. " + e.getMessage(), e);
    }
  }

  /** Returns the icon centred in a square. One of 128 pixels or fewer grows without blur. */
  public BufferedImage at(int side) {
    int longest = Math.max(source.getWidth(), source.getHeight());
    boolean blocky = longest <= LARGEST_PIXEL_ART && side > longest;
    BufferedImage image = new BufferedImage(longest, longest, BufferedImage.TYPE_INT_ARGB_PRE);
    Graphics2D square = image.createGraphics();
    square.drawImage(
        source, (longest - source.getWidth()) / 2, (longest - source.getHeight()) / 2, null);
    square.dispose();
    // Shrinking by more than half at once would skip pixels.
    while (image.getWidth() > 2 * side) {
      image = scaled(image, (image.getWidth() + 1) / 2, false);
    }
    return scaled(image, side, blocky);
  }

  public byte[] png(int side) throws IOException {
    var plain = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
    plain.setRGB(0, 0, side, side, at(side).getRGB(0, 0, side, side, null, 0, side), 0, side);
    var bytes = new ByteArrayOutputStream();
    ImageIO.write(plain, "png", bytes);
    return bytes.toByteArray();
  }

  private static BufferedImage scaled(BufferedImage image, int side, boolean blocky) {
    var result = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
    Graphics2D graphics = result.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION,
        blocky
            ? RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR
            : RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    graphics.drawImage(image, 0, 0, side, side, null);
    graphics.dispose();
    return result;
  }
}
