package kinora.engine.loop;

import kinora.engine.api.World;
import kinora.engine.api.scene.Image;
import kinora.engine.loop.internal.frame.FrameRunner;
import kinora.engine.loop.internal.frame.Session;
import kinora.engine.loop.internal.journal.RecordingSummary;

/**
 * A recording that is played by hand, with no window. It draws only when asked for a picture.
 *
 * <pre>{@code
 * try (var replay = game.replay(Path.of("boss-fight.krec"))) {
 *   replay.playToEnd();
 *   assertEquals(3, replay.world().lives());
 * }
 * }</pre>
 *
 * @param <W> the type of the world
 */
public final class Replay<W extends World> implements AutoCloseable {
  private final Session<W> session;
  private final RecordingSummary summary;
  private long played;
  private boolean ended;

  Replay(Session<W> session, RecordingSummary summary) {
    this.session = session;
    this.summary = summary;
  }

  /**
   * Plays one frame, and returns false if none was left. Whatever the world throws is thrown from
   * here, so a recording of a crash repeats it.
   *
   * @throws ReplayException if the game differs from the recording in this frame
   */
  public boolean nextFrame() {
    if (ended) {
      return false;
    }
    session.runner.poll();
    FrameRunner.Outcome outcome = session.runner.advance(0);
    if (outcome == FrameRunner.Outcome.ENDED) {
      ended = true;
      return false;
    }
    played++;
    if (outcome == FrameRunner.Outcome.RESTARTED) {
      ended = !session.slot.build(() -> true);
    }
    return true;
  }

  /**
   * Plays all the frames that are left.
   *
   * @throws ReplayException at the first frame that differs
   */
  public void playToEnd() {
    while (!ended) {
      nextFrame();
    }
  }

  /**
   * Returns the running world.
   *
   * @throws IllegalStateException if the recording was cut off while a world was being built
   */
  public W world() {
    return session.slot.world();
  }

  /** Draws the world as it is now, at the recorded size of the surface. */
  public Image screenshot() {
    session.drawer.drawAnyway();
    return session.drawer.screenshot();
  }

  /** Returns how many frames have been played. */
  public long framesPlayed() {
    return played;
  }

  /** Returns how many frames the recording holds. */
  public long frameCount() {
    return summary.frames();
  }

  /** Returns whether the recording holds state hashes. Without them few differences are noticed. */
  public boolean hasStateHashes() {
    return summary.hashes() > 0;
  }

  /** Returns whether the file stops abruptly, as when its process was killed. */
  public boolean isCutShort() {
    return summary.cutShort();
  }

  /** Closes the world, the services, the backend and the file. Closing twice does nothing. */
  @Override
  public void close() {
    session.close();
  }
}
