package kinora.engine.loop.internal.hook;

import java.util.function.BooleanSupplier;
import kinora.engine.api.Host;
import kinora.engine.api.Inspector;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.internal.drawlist.FrameMeter;
import kinora.engine.api.internal.hosting.HostInterfaces;
import kinora.engine.api.scene.Node;
import kinora.engine.assets.internal.library.AssetLibrary;

/**
 * A tool that attaches to every run when its module is present. The loop takes the first provider,
 * and calls it on the frame thread.
 */
public interface FrameHook extends AutoCloseable {
  /** The hook of a run that has no tool. */
  FrameHook NONE = new FrameHook() {};

  /** Called once, before the first world is built. */
  default void attach(Host host, AssetLibrary assets) {}

  /**
   * Returns a sink that sees the window's events first, and passes on those meant for the game.
   *
   * @param typing says whether the player has a text box to type into
   */
  default WindowEvents intercept(WindowEvents game, BooleanSupplier typing) {
    return game;
  }

  /** Called once a frame, between its events and its steps, to say how far it advances. */
  default Advance nextFrame() {
    return Advance.ELAPSED;
  }

  /** Called just before the world's {@code beforeSteps}, where the game's code may restart it. */
  default void beforeSteps() {}

  /** Returns what is told how each frame's time is spent. */
  default FrameMeter meter() {
    return FrameMeter.NONE;
  }

  /** Returns what to draw over a scene, in model units and with no effects. */
  default Node over(Node scene) {
    return Node.empty();
  }

  /** Sees what the two became, just before it is drawn. */
  default void lowered(DrawList list) {}

  default Inspector inspector() {
    return new HostInterfaces.OpenInspector() {};
  }

  /** Called when a restart has discarded the world. */
  default void worldDiscarded() {}

  @Override
  default void close() {}
}
