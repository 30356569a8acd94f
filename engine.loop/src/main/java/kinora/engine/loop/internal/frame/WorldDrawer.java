package kinora.engine.loop.internal.frame;

import java.util.Objects;
import kinora.engine.api.World;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.internal.drawlist.FrameMeter;
import kinora.engine.api.internal.drawlist.FrameMeter.Activity;
import kinora.engine.api.internal.lowering.Lowering;
import kinora.engine.api.internal.lowering.Viewport;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.loop.internal.journal.Playback;
import kinora.engine.loop.internal.latch.SurfaceMapping;
import kinora.engine.loop.internal.latch.SurfaceState;
import org.jspecify.annotations.Nullable;

/** Draws a run's world in its window. */
public final class WorldDrawer {
  private final Session<?> session;
  private final Lowering lowering = new Lowering();
  private @Nullable SurfaceMapping screenMapping;
  private boolean drawn;

  WorldDrawer(Session<?> session) {
    this.session = session;
  }

  /** Draws the world, unless there is nowhere to draw it. */
  public void draw() {
    // A replay in a window fits the real surface, while its pointers go by the recorded one.
    boolean twoSurfaces = session.journal.isPlayback() && session.presentation.onScreen();
    SurfaceState surface = twoSurfaces ? session.queue.surface : session.latch.surface;
    if (surface.isDrawable()) {
      drawOn(surface, twoSurfaces);
    }
  }

  /** Draws the world at the surface's last size that was not empty, even if it is minimised. */
  public void drawAnyway() {
    drawOn(session.latch.surface, false);
  }

  /** Returns the last picture drawn. */
  public Image screenshot() {
    if (!drawn) {
      throw new IllegalStateException(
          "Nothing has been drawn yet: run a frame on a surface that is neither empty nor minimised (it is %d x %d)"
              .formatted(session.latch.surface.width(), session.latch.surface.height()));
    }
    return session.presentation.window().screenshot();
  }

  public boolean hasDrawn() {
    return drawn;
  }

  private void drawOn(SurfaceState surface, boolean ownMapping) {
    World world = session.slot.world();
    SurfaceMapping mapping = session.host.map(world.bounds());
    if (ownMapping) {
      SurfaceMapping last = screenMapping == null ? mapping : screenMapping;
      mapping = last.following(world.bounds(), surface.width(), surface.height());
      screenMapping = mapping;
    }
    Viewport viewport = mapping.viewport;
    Filter filter = session.host.filter();
    // A live frame is spared the two lambdas.
    DrawList list =
        session.journal instanceof Playback playback
            ? playback.draw(
                () -> lower(world, viewport, filter),
                () -> lowering.lower(Node.empty(), viewport, filter))
            : lower(world, viewport, filter);
    FrameMeter meter = session.hook.meter();
    meter.turnTo(Activity.OVERLAY);
    session.hook.lowered(list);
    meter.turnTo(Activity.DRAWING);
    session.presentation.window().render(list);
    meter.turnTo(Activity.IDLE);
    drawn = true;
  }

  private DrawList lower(World world, Viewport viewport, Filter filter) {
    FrameMeter meter = session.hook.meter();
    meter.turnTo(Activity.ROOT);
    Node scene = Objects.requireNonNull(world.root(), "World.root() returned null");
    meter.turnTo(Activity.OVERLAY);
    Node overlay = session.hook.over(scene);
    meter.turnTo(Activity.LOWERING);
    return lowering.lower(scene, overlay, viewport, filter, meter);
  }
}
