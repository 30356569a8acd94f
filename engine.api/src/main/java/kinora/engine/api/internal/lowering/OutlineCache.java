package kinora.engine.api.internal.lowering;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.SavedPolygons;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/**
 * The polygons of curves and strokes that were drawn lately in the very same place, as most of a
 * menu is. An outline is copied only when it comes a second time, so one that moves costs little.
 *
 * <p>Rectangles and circles are known by their numbers, since widgets make them anew for each
 * frame. Anything else is known by its identity.
 */
final class OutlineCache {
  /** A hash picks two neighbouring slots, of which the first was used last. */
  private static final int SLOTS = 2048;

  /** The slots that each frame looks over, for entries that are no longer drawn. */
  private static final int SWEPT = 128;

  private static final int MOST_SAVED = 1 << 20;
  private static final int SHAPE_NUMBERS = 5;
  private static final int NUMBERS = SHAPE_NUMBERS + 8;

  private final ListRecorder canvas;
  private final @Nullable Entry[] slots = new Entry[SLOTS];
  private final double[] numbers = new double[NUMBERS];

  /** The entry of the outline being traced, if it is worth saving. */
  private @Nullable Entry repeated;

  private int saved;
  private int sweep;

  private static final class Entry {
    final double[] numbers = new double[NUMBERS];
    final SavedPolygons polygons = new SavedPolygons();
    int hash;
    @Nullable Object source;
    @Nullable Stroke stroke;
    boolean filled;
    boolean used;
  }

  OutlineCache(ListRecorder canvas) {
    this.canvas = canvas;
  }

  /**
   * Gives the outline just begun the polygons of a shape or a run of glyphs, if they are here.
   * Otherwise this returns false, and the caller traces them and then calls {@link #traced}.
   */
  @SuppressWarnings("ReferenceEquality") // Comparing a path's content is as slow as copying it.
  boolean recall(Object shape, @Nullable Stroke stroke, Affine m) {
    Object source = describe(shape, m);
    int hash = hash(source == shape ? System.identityHashCode(shape) : 0, stroke);
    int slot = hash & (SLOTS - 2);
    Entry entry = slots[slot];
    boolean known = holds(entry, hash, source, stroke);
    if (entry == null || !known) {
      Entry other = slots[slot + 1];
      known = holds(other, hash, source, stroke);
      slots[slot + 1] = entry;
      entry = other == null ? new Entry() : other;
      slots[slot] = entry;
    }
    entry.used = true;
    repeated = known ? entry : null;
    if (!known) {
      System.arraycopy(numbers, 0, entry.numbers, 0, NUMBERS);
      entry.hash = hash;
      entry.source = source;
      entry.stroke = stroke;
      entry.filled = false;
    } else if (entry.filled) {
      canvas.list.restoreOutline(entry.polygons);
    }
    return entry.filled;
  }

  /** Comes after tracing an outline that was not recalled. */
  void traced() {
    if (repeated != null) {
      saved -= repeated.polygons.capacity();
      repeated.filled = canvas.list.saveOutline(repeated.polygons);
      saved += repeated.polygons.capacity();
      if (saved > MOST_SAVED) {
        Arrays.fill(slots, null);
        saved = 0;
      }
    }
  }

  /** Comes once a frame, and lets go of the shapes that have not been drawn for a while. */
  void age() {
    for (int slot = sweep; slot < sweep + SWEPT; slot++) {
      Entry entry = slots[slot];
      if (entry != null) {
        if (!entry.used) {
          entry.source = null;
        }
        entry.used = false;
      }
    }
    sweep = (sweep + SWEPT) % SLOTS;
  }

  /** Sets the numbers, and returns what else identifies a shape. */
  private Object describe(Object shape, Affine m) {
    PixelBox view = canvas.view;
    double[] n = numbers;
    n[0] = m.a;
    n[1] = m.b;
    n[2] = m.c;
    n[3] = m.d;
    n[4] = m.tx;
    n[5] = m.ty;
    n[6] = view.left | view.top << 16;
    n[7] = view.right | view.bottom << 16;
    Arrays.fill(n, NUMBERS - SHAPE_NUMBERS, NUMBERS, 0);
    if (shape instanceof Rect rect) {
      n[8] = rect.minX();
      n[9] = rect.minY();
      n[10] = rect.maxX();
      n[11] = rect.maxY();
      n[12] = rect.cornerRadius();
      return Rect.class;
    } else if (shape instanceof Circle circle) {
      n[8] = circle.center().x();
      n[9] = circle.center().y();
      n[10] = circle.radius();
      return Circle.class;
    }
    return shape;
  }

  private int hash(int identity, @Nullable Stroke stroke) {
    long hash = identity + (stroke == null ? 0 : Double.doubleToRawLongBits(stroke.width()));
    for (double number : numbers) {
      hash = (hash ^ hash >>> 32) * 0x9E3779B97F4A7C15L + Double.doubleToRawLongBits(number);
    }
    return (int) ((hash ^ hash >>> 32) * 0x9E3779B97F4A7C15L >>> 32);
  }

  @SuppressWarnings("ReferenceEquality") // As above.
  private boolean holds(@Nullable Entry entry, int hash, Object source, @Nullable Stroke stroke) {
    return entry != null
        && entry.hash == hash
        && entry.source == source
        && Arrays.equals(entry.numbers, numbers)
        && Objects.equals(entry.stroke, stroke);
  }
}
