package kinora.engine.ecs.internal.motion;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.ecs.projection.Driver;
import kinora.engine.ecs.projection.Tween;

/** The built-in driver: each track follows the time since it started, oldest first. */
final class ClockDriver implements Driver {
  /** Sums of frame times fall short by rounding, which must not cost a tween one more frame. */
  private static final double SLACK = 1e-9;

  private static final class Playing {
    final Track track;
    double elapsed;

    Playing(Track track) {
      this.track = track;
    }
  }

  private final List<Playing> playing = new ArrayList<>();

  /** Ended tracks are dropped at this size, in case no live frame comes to drop them. */
  private int pruneAt = 64;

  @Override
  public void start(Track track) {
    if (playing.size() >= pruneAt) {
      prune();
    }
    playing.add(new Playing(track));
  }

  @Override
  public void advance(double dt) {
    for (int i = 0; i < playing.size(); i++) {
      Playing each = playing.get(i);
      Tween tween = each.track.tween();
      each.elapsed += dt;
      if (each.elapsed + SLACK >= tween.totalSeconds()) {
        each.track.finish();
      } else if (each.elapsed >= tween.delay()) {
        each.track.seek(tween.progressAt(each.elapsed), tween.easing());
      }
    }
    prune();
  }

  private void prune() {
    int kept = 0;
    for (int i = 0; i < playing.size(); i++) {
      if (playing.get(i).track.isActive()) {
        playing.set(kept++, playing.get(i));
      }
    }
    while (playing.size() > kept) {
      playing.remove(playing.size() - 1);
    }
    pruneAt = 2 * kept + 64;
  }
}
