package kinora.engine.loop.internal.hook;

import kinora.engine.api.Host;
import kinora.engine.api.Inspector;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.scene.Node;
import kinora.engine.assets.internal.library.AssetLibrary;

/**
 * A tool that attaches to every run when its module is present. The loop takes the first provider,
 * and calls it on the frame thread.
 */
public interface FrameHook extends AutoCloseable {
  /** Called once, before the first world is built. */
  void attach(Host host, AssetLibrary assets);

  /** Returns a sink that sees the window's events first, and passes on those meant for the game. */
  WindowEvents intercept(WindowEvents game);

  /** Called once a frame, between its events and its steps, to say how far it advances. */
  Advance nextFrame();

  /** Called just before the world's {@code beforeSteps}, where the game's code may restart it. */
  default void beforeSteps() {}

  /** Returns the tree to draw for a scene, in model units. */
  Node decorate(Node scene);

  /** Sees what the decorated tree became, just before it is drawn. */
  default void lowered(DrawList list) {}

  /** Returns the host's inspector. */
  Inspector inspector();

  /** Called when a restart has discarded the world. */
  void worldDiscarded();

  @Override
  void close();
}
