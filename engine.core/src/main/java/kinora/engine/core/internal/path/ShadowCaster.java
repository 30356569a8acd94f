package kinora.engine.core.internal.path;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.core.path.Sight;

/**
 * Symmetric shadow casting, in whole numbers. The plane around the eye is cut into wedges: eight
 * for squares and six for hexagons. Ring d of a wedge has the cells {@code d*out + i*side} for i
 * from 0 to d, and cell i spans the slopes from {@code (2i - 1) / 2d} to {@code (2i + 1) / 2d}.
 */
public final class ShadowCaster {
  private final Lattice lattice;
  private final Sight.Opacity opacity;
  private final int wedges;
  private final boolean[] visible;
  private final int[] seen;
  private int size;

  /** The ranges of slopes that reach a ring, and the next: each two fractions, top then bottom. */
  private int[] ranges;

  private int[] nextRanges;
  private int nextLength;
  private int eyeU;
  private int eyeV;
  private int outU;
  private int outV;
  private int sideU;
  private int sideV;

  public ShadowCaster(Lattice lattice, Sight.Opacity opacity) {
    this.lattice = lattice;
    this.opacity = opacity;
    wedges = lattice.steps == 6 ? 6 : 8;
    visible = new boolean[lattice.cells()];
    seen = new int[lattice.cells()];
    ranges = new int[16];
    nextRanges = new int[16];
  }

  public void lookFrom(int x, int y, double radius) {
    for (; size > 0; size--) {
      visible[Lattice.row(seen[size - 1]) * lattice.width + Lattice.column(seen[size - 1])] = false;
    }
    if (!lattice.contains(x, y)) {
      return;
    }
    reveal(x, y);
    for (int wedge = 0; wedge < wedges; wedge++) {
      face(x, y, wedge);
      nextLength = 0;
      keep(0, 1, 1, 1);
      for (int ring = 1; ring <= radius && nextLength > 0; ring++) {
        int[] reaching = nextRanges;
        int length = nextLength;
        nextRanges = ranges;
        ranges = reaching;
        nextLength = 0;
        for (int at = 0; at < length; at += 4) {
          scan(ring, radius, at);
        }
      }
    }
  }

  public boolean isVisible(int x, int y) {
    return lattice.contains(x, y) && visible[y * lattice.width + x];
  }

  public int size() {
    return size;
  }

  /** Returns a visible cell, packed. */
  public int cell(int index) {
    return seen[Objects.checkIndex(index, size)];
  }

  public boolean isClearBetween(int x0, int y0, int x1, int y1) {
    if (!lattice.contains(x0, y0) || !lattice.contains(x1, y1)) {
      return false;
    }
    int du = lattice.u(x1, y1) - lattice.u(x0, y0);
    int dv = lattice.v(x1, y1) - lattice.v(x0, y0);
    for (int wedge = 0; ; wedge++) {
      face(x0, y0, wedge);
      int turn = outU * sideV - outV * sideU;
      int ring = turn * (du * sideV - dv * sideU);
      int index = turn * (dv * outU - du * outV);
      if (index >= 0 && index <= ring) {
        // A line between two cells of a ring may pass on either side, but on one side throughout.
        return isClearTo(ring, index, 0) || isClearTo(ring, index, 1);
      }
    }
  }

  private boolean isClearTo(int lastRing, int lastIndex, int lean) {
    for (int ring = 1; ring < lastRing; ring++) {
      if (isOpaque(ring, (int) ((2L * ring * lastIndex + lastRing - lean) / (2L * lastRing)))) {
        return false;
      }
    }
    return true;
  }

  /** Looks along the part of a ring that a range of slopes reaches. */
  private void scan(int ring, double radius, int at) {
    int lowTop = ranges[at];
    int lowBottom = ranges[at + 1];
    int highTop = ranges[at + 2];
    int highBottom = ranges[at + 3];
    long low = (long) lowTop * ring;
    long high = (long) highTop * ring;
    int first = (int) ((2 * low + lowBottom) / (2L * lowBottom));
    int last = (int) ((2 * high + highBottom - 1) / (2L * highBottom));
    boolean passing = false;
    for (int i = first; i <= last; i++) {
      boolean opaque = isOpaque(ring, i);
      boolean centreShows = (long) i * lowBottom >= low && (long) i * highBottom <= high;
      boolean near = wedges == 6 || (double) ring * ring + (double) i * i <= radius * radius;
      if (near && (opaque || centreShows)) {
        reveal(x(ring, i), y(ring, i));
      }
      if (opaque && passing) {
        nextRanges[nextLength - 2] = 2 * i - 1;
        nextRanges[nextLength - 1] = 2 * ring;
      } else if (!opaque && i == first) {
        keep(lowTop, lowBottom, highTop, highBottom);
      } else if (!opaque && !passing) {
        keep(2 * i - 1, 2 * ring, highTop, highBottom);
      }
      passing = !opaque;
    }
  }

  private void keep(int lowTop, int lowBottom, int highTop, int highBottom) {
    if (nextLength == nextRanges.length) {
      nextRanges = Arrays.copyOf(nextRanges, 2 * nextLength);
    }
    nextRanges[nextLength++] = lowTop;
    nextRanges[nextLength++] = lowBottom;
    nextRanges[nextLength++] = highTop;
    nextRanges[nextLength++] = highBottom;
  }

  private void face(int x, int y, int wedge) {
    eyeU = lattice.u(x, y);
    eyeV = lattice.v(x, y);
    int out = wedges == 6 ? wedge : wedge / 2;
    int side = wedges == 6 ? (out + 2) % 6 : (out + 1 + wedge % 2 * 2) % 4;
    outU = lattice.stepU[out];
    outV = lattice.stepV[out];
    sideU = lattice.stepU[side];
    sideV = lattice.stepV[side];
  }

  private boolean isOpaque(int ring, int index) {
    int x = x(ring, index);
    int y = y(ring, index);
    return !lattice.contains(x, y) || opacity.isOpaque(x, y);
  }

  private void reveal(int x, int y) {
    if (lattice.contains(x, y) && !visible[y * lattice.width + x]) {
      visible[y * lattice.width + x] = true;
      seen[size++] = Lattice.pack(x, y);
    }
  }

  private int x(int ring, int i) {
    return lattice.x(eyeU + ring * outU + i * sideU, eyeV + ring * outV + i * sideV);
  }

  private int y(int ring, int i) {
    return lattice.y(eyeU + ring * outU + i * sideU, eyeV + ring * outV + i * sideV);
  }
}
