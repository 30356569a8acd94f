package kinora.engine.api.internal.drawlist;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.PassPainter;
import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.geometry.PixelBox;
import org.jspecify.annotations.Nullable;

/** The passes of one frame, in order. Each owns its target, and the next frame reuses them all. */
public final class PassList {
  /** The frames between returns of the memory of passes that none of them needed. */
  private static final int TRIM_EVERY = 300;

  private static final int MAX_WEIGHTS = 10;

  /** What a pass costs however small it is, in pixels. */
  private static final int LEAST_PIXELS = 1024;

  private final List<Pass> passes = new ArrayList<>();
  private final List<RecordedDrawList> lists = new ArrayList<>();
  private int count;
  private int listCount;
  private int frames;
  private int busiest;
  private long pixels;

  private enum Kind {
    DRAW,
    REDUCE,
    HIGHLIGHTS,
    BLUR,
    RECOLOR,
    LOOK_UP,
    CURVES,
    MASK,
    MODULATE,
    DISPLACE
  }

  private static final class Pass {
    final ScratchTarget target;
    final float[] numbers = new float[12];
    Kind kind = Kind.DRAW;
    Target source;
    Bitmap second;
    @Nullable RecordedDrawList content;
    int factor;
    int x;
    int y;
    int level;
    float gain;

    Pass(int index) {
      target = new ScratchTarget(index);
      source = target;
      second = target;
    }

    void run(PassPainter painter) {
      switch (kind) {
        case DRAW -> painter.draw(Objects.requireNonNull(content), target);
        case REDUCE -> painter.reduce(source, target, factor, x, y);
        case HIGHLIGHTS -> painter.highlights(source, target, factor, x, y, level);
        case BLUR -> painter.blur(source, target, numbers, level, gain);
        case RECOLOR -> painter.recolor(source, target, numbers);
        case LOOK_UP -> painter.lookUp(source, target, second);
        case CURVES -> painter.curves(source, target, second);
        case MASK -> painter.mask(source, target, (Target) second);
        case MODULATE -> painter.modulate(source, target, (Target) second);
        case DISPLACE -> painter.displace(source, target, (Target) second, numbers);
      }
    }
  }

  void reset() {
    busiest = Math.max(busiest, Math.max(count, listCount));
    if (++frames % TRIM_EVERY == 0) {
      passes.subList(Math.min(busiest, passes.size()), passes.size()).clear();
      lists.subList(Math.min(busiest, lists.size()), lists.size()).clear();
      busiest = 0;
    }
    count = 0;
    listCount = 0;
    pixels = 0;
  }

  /** Returns the pixels of the frame's targets so far. */
  public long pixels() {
    return pixels;
  }

  void replay(PassPainter painter) {
    for (int i = 0; i < count; i++) {
      passes.get(i).run(painter);
    }
  }

  /** Returns an empty list to record into and then hand to {@link #draw}. */
  public RecordedDrawList list(int width, int height) {
    if (listCount == lists.size()) {
      lists.add(new RecordedDrawList());
    }
    RecordedDrawList list = lists.get(listCount++);
    list.reset(width, height, true);
    return list;
  }

  public Target draw(RecordedDrawList content) {
    Pass pass = next(Kind.DRAW, content.width(), content.height());
    pass.content = content;
    pass.target.opaque = content.hasOpaqueBackground();
    return pass.target;
  }

  /** Reduces the source's pixels in a box, keeping those above a threshold, or all if it is -1. */
  public Target reduce(Target source, PixelBox box, int factor, int threshold) {
    Kind kind = threshold < 0 ? Kind.REDUCE : Kind.HIGHLIGHTS;
    Pass pass = next(kind, box.width() / factor, box.height() / factor);
    pass.source = source;
    pass.factor = factor;
    pass.x = box.left;
    pass.y = box.top;
    pass.level = threshold;
    return pass.target;
  }

  /** Blurs by a Gaussian whose standard deviation is up to 3 pixels. */
  public Target blur(Target source, double deviation, double gain) {
    Pass pass = from(Kind.BLUR, source, source);
    pass.level = Math.min(MAX_WEIGHTS, 1 + (int) Math.ceil(3 * deviation));
    pass.gain = (float) gain;
    float[] weights = pass.numbers;
    weights[0] = 1;
    float sum = 1;
    for (int i = 1; i < pass.level; i++) {
      weights[i] = (float) StrictMath.exp(-i * i / (2 * deviation * deviation));
      sum += 2 * weights[i];
    }
    for (int i = 0; i < pass.level; i++) {
      weights[i] /= sum;
    }
    return pass.target;
  }

  public Target recolor(Target source, float[] matrix) {
    Pass pass = from(Kind.RECOLOR, source, source);
    System.arraycopy(matrix, 0, pass.numbers, 0, matrix.length);
    return pass.target;
  }

  public Target lookUp(Target source, Bitmap table) {
    return from(Kind.LOOK_UP, source, table).target;
  }

  public Target curves(Target source, Bitmap table) {
    return from(Kind.CURVES, source, table).target;
  }

  public Target mask(Target source, Target mask) {
    return from(Kind.MASK, source, mask).target;
  }

  /** Multiplies by a target that is opaque. */
  public Target light(Target source, Target light) {
    Pass pass = from(Kind.MODULATE, source, light);
    pass.target.opaque = source.isOpaque();
    return pass.target;
  }

  /** Displaces by up to a number of times the axes of a transform. */
  public Target displace(Target source, Target map, Affine m, double times) {
    Pass pass = from(Kind.DISPLACE, source, map);
    pass.numbers[0] = (float) (m.a * times);
    pass.numbers[1] = (float) (m.b * times);
    pass.numbers[2] = (float) (m.c * times);
    pass.numbers[3] = (float) (m.d * times);
    return pass.target;
  }

  private Pass from(Kind kind, Target source, Bitmap second) {
    Pass pass = next(kind, source.width(), source.height());
    pass.source = source;
    pass.second = second;
    return pass;
  }

  private Pass next(Kind kind, int width, int height) {
    if (count == passes.size()) {
      passes.add(new Pass(count));
    }
    Pass pass = passes.get(count++);
    pass.kind = kind;
    pass.content = null;
    pass.target.resize(width, height);
    pixels += Math.max(LEAST_PIXELS, (long) width * height);
    return pass;
  }
}
