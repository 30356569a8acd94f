package kinora.engine.core.internal.collision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import kinora.engine.api.internal.geometry.FlatOutline;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the inside of an outline into trapezoids with upright sides, going from left to right. The
 * outline may be concave, have holes and cross itself.
 */
final class Trapezoids {
  /** An edge from left to right, and the trapezoid that has it for a bottom so far. */
  private static final class Rail {
    final double left;
    final double right;
    final int winding;
    private final double leftY;
    private final double rightY;
    @Nullable Rail top;
    double from;
    double to;

    Rail(double[] chain, int start, int end) {
      left = chain[start];
      leftY = chain[start + 1];
      right = chain[end];
      rightY = chain[end + 1];
      winding = start < end ? 1 : -1;
    }

    double y(double x) {
      return x == right ? rightY : leftY + (rightY - leftY) * ((x - left) / (right - left));
    }
  }

  private final List<Rail> rails = new ArrayList<>();
  private final List<ConvexPart> parts = new ArrayList<>();

  private Trapezoids(FlatOutline outline) {
    for (double[] chain : outline.chains()) {
      for (int i = 0; i + 2 < chain.length; i += 2) {
        if (chain[i] != chain[i + 2]) {
          rails.add(
              chain[i] < chain[i + 2] ? new Rail(chain, i, i + 2) : new Rail(chain, i + 2, i));
        }
      }
    }
    rails.sort(Comparator.comparingDouble(rail -> rail.left));
  }

  static List<ConvexPart> of(FlatOutline outline) {
    return new Trapezoids(outline).cut(outline.evenOdd());
  }

  private List<ConvexPart> cut(boolean evenOdd) {
    double[] cuts = cuts();
    List<Rail> open = new ArrayList<>();
    int next = 0;
    for (int i = 1; i < cuts.length; i++) {
      double from = cuts[i - 1];
      double to = cuts[i];
      if (from == to) {
        continue;
      }
      while (next < rails.size() && rails.get(next).left <= from) {
        open.add(rails.get(next++));
      }
      open.removeIf(rail -> rail.right <= from);
      open.sort(Comparator.comparingDouble(rail -> rail.y(from) + rail.y(to)));
      int turns = 0;
      Rail bottom = null;
      for (Rail rail : open) {
        turns += rail.winding;
        if (bottom == null) {
          bottom = rail;
        } else if (evenOdd ? turns % 2 == 0 : turns == 0) {
          extend(bottom, rail, from, to);
          bottom = null;
        }
      }
    }
    rails.forEach(this::finish);
    return parts;
  }

  /** Returns, in order, each x at which an edge ends or two cross. */
  private double[] cuts() {
    List<Double> cuts = new ArrayList<>();
    for (int i = 0; i < rails.size(); i++) {
      Rail a = rails.get(i);
      cuts.add(a.left);
      cuts.add(a.right);
      for (int j = i + 1; j < rails.size() && rails.get(j).left < a.right; j++) {
        Rail b = rails.get(j);
        double end = Math.min(a.right, b.right);
        double before = a.y(b.left) - b.y(b.left);
        double after = a.y(end) - b.y(end);
        if (before * after < 0) {
          cuts.add(b.left + (end - b.left) * (before / (before - after)));
        }
      }
    }
    double[] sorted = new double[cuts.size()];
    Arrays.setAll(sorted, cuts::get);
    Arrays.sort(sorted);
    return sorted;
  }

  private void extend(Rail bottom, Rail top, double from, double to) {
    if (!top.equals(bottom.top) || bottom.to != from) {
      finish(bottom);
      bottom.top = top;
      bottom.from = from;
    }
    bottom.to = to;
  }

  private void finish(Rail bottom) {
    Rail top = bottom.top;
    if (top != null) {
      double from = bottom.from;
      double to = bottom.to;
      parts.add(
          ConvexPart.of(from, bottom.y(from), to, bottom.y(to), to, top.y(to), from, top.y(from)));
    }
  }
}
