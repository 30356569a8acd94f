package kinora.engine.loop.internal.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import kinora.engine.api.backend.Service;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.window.WindowMode;
import kinora.engine.assets.AssetSource;
import kinora.engine.loop.Fit;
import org.jspecify.annotations.Nullable;

/** The options of a game. Only a fresh {@link #copy} is ever changed. */
public final class GameSettings implements Cloneable {
  public @Nullable String title;
  public @Nullable String id;
  public @Nullable String backend;
  public Stepping stepping = Stepping.DEFAULT;
  public Fit fit = Fit.LETTERBOX;
  public Filter filter = Filter.LINEAR;
  public WindowMode mode = WindowMode.WINDOWED;
  public boolean vsync = true;
  public double frameCap;
  public double deadZone = 0.15;

  /** The size of the window, or 0 to go by the bounds. */
  public int width;

  public int height;
  public @Nullable Long seed;
  public List<String> arguments = List.of();
  public List<AssetSource> assets = List.of();
  public List<Service> services = List.of();
  public List<Runnable> exitActions = List.of();
  public @Nullable Path recordTo;

  public GameSettings copy() {
    try {
      return (GameSettings) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  /** Returns what tells this game's recordings from another's. */
  public String game() {
    return id != null ? id : title != null ? title : "";
  }

  /** Returns the conditions of a live run. With no seed set, only a window gets a random one. */
  public RunConditions conditions(boolean headless, int surfaceWidth, int surfaceHeight) {
    long chosen = seed != null ? seed : headless ? 0 : ThreadLocalRandom.current().nextLong();
    return new RunConditions(
        game(), stepping, fit, deadZone, chosen, arguments, headless, surfaceWidth, surfaceHeight);
  }
}
