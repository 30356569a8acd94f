package kinora.engine.loop.internal.desktop;

import kinora.engine.api.AssetScope;
import kinora.engine.api.internal.desktop.Daemons;
import kinora.engine.api.scene.Text;
import kinora.engine.assets.Assets;

/**
 * Starts the font system on another thread while the first world is built. The backend must be open
 * by then, since it decides how AWT starts.
 */
final class FontPreload implements AutoCloseable {
  private static final long PATIENCE_MILLIS = 2000;

  private final Thread thread = Daemons.start("kinora-font", FontPreload::load);

  private static void load() {
    try (AssetScope assets = Assets.open()) {
      var unused = Text.of("Kinora", assets.defaultFont(), 16).width();
    } catch (RuntimeException | LinkageError e) {
      // A game with text meets this again in its own thread, and any other has no need to know.
    }
  }

  /** Waits for the thread, so that a quick exit does not leave its temporary file behind. */
  @Override
  public void close() {
    try {
      thread.join(PATIENCE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
