package kinora.backend.software.internal.raster;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Target;
import org.jspecify.annotations.Nullable;

/** What the last frame's passes left in their targets, so that an equal pass need not run again. */
final class KeptTargets {
  private final List<Kept> kept = new ArrayList<>();
  private OpLog inputs = new OpLog();
  private int used;
  private long writes;

  private static final class Kept {
    final Target target;
    OpLog inputs = new OpLog();
    @Nullable ChangeTracker tracker;

    /** The target's own version when the frame ended. If it has another, others have used it. */
    long left;

    /** The count of writes to any target when this one was last written. */
    long written;

    Kept(Target target) {
      this.target = target;
    }
  }

  /** Returns a number that changes whenever a bitmap's pixels do, even if it is a target. */
  long version(Bitmap bitmap) {
    return bitmap instanceof Target target ? kept.get(target.index()).written : bitmap.version();
  }

  /** Starts the description of a pass, to which all that decides its result must be added. */
  OpLog describe(Enum<?> kind) {
    inputs.clear();
    return inputs.add(kind.ordinal());
  }

  /** Returns whether a target lacks the result of the pass just described, which must then run. */
  @SuppressWarnings("ReferenceEquality") // A target keeps its identity.
  boolean isStale(Target target) {
    int index = target.index();
    used = Math.max(used, index + 1);
    while (kept.size() <= index) {
      kept.add(new Kept(target));
    }
    if (kept.get(index).target != target || kept.get(index).left != target.version()) {
      kept.set(index, new Kept(target));
    }
    Kept entry = kept.get(index);
    inputs.end(0, 0, target.width(), target.height());
    if (entry.inputs.matches(0, inputs, 0)) {
      return false;
    }
    OpLog spare = entry.inputs;
    entry.inputs = inputs;
    inputs = spare;
    inputs.clear();
    if (entry.tracker != null) {
      entry.tracker.forget();
    }
    noteWrite(target);
    return true;
  }

  /** Returns the tracker of a target that lists are drawn on. */
  ChangeTracker tracker(Target target) {
    Kept entry = kept.get(target.index());
    if (entry.tracker == null) {
      entry.tracker = new ChangeTracker(this::version);
    }
    return entry.tracker;
  }

  void noteWrite(Target target) {
    kept.get(target.index()).written = ++writes;
  }

  /** Lets go of the targets that this frame did not use. */
  void endFrame() {
    while (kept.size() > used) {
      kept.remove(kept.size() - 1);
    }
    for (int i = 0; i < used; i++) {
      kept.get(i).left = kept.get(i).target.version();
    }
    used = 0;
  }

  /** Says that the targets may hold anything. */
  void forget() {
    kept.clear();
    used = 0;
  }
}
