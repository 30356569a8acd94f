package kinora.engine.assets.internal.svg;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import kinora.engine.api.internal.node.EffectKind;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * What one step of a filter gives, and the ways to make another from it. A shadow stays a shape and
 * a colour until it is shown, so that the steps of its making that only recolour it cost nothing.
 *
 * @param tint if not null, only the opacity of what is drawn counts, and this colours and fades it
 * @param flood whether it is the same all over its reach
 * @param work of drawing it, in which the element counts each time that it is used
 */
record FilterPicture(DrawnElement drawn, @Nullable Color tint, boolean flood, double work) {
  static final FilterPicture EMPTY = new FilterPicture(DrawnElement.NOTHING, Color.BLACK, false, 0);

  static FilterPicture flood(Rect area, Color color) {
    return color.alpha() == 0
        ? EMPTY
        : new FilterPicture(DrawnElement.filled(area, Color.BLACK), color, true, 0);
  }

  /** Returns pictures painted in order. */
  static FilterPicture stack(List<FilterPicture> pictures) {
    List<FilterPicture> shown = pictures.stream().filter(each -> !each.isEmpty()).toList();
    if (shown.size() <= 1) {
      return shown.isEmpty() ? EMPTY : shown.get(0);
    }
    List<FilterPicture> painted = shown.stream().map(FilterPicture::painted).toList();
    DrawnElement all = DrawnElement.group(painted.stream().map(FilterPicture::drawn).toList());
    double work = painted.stream().mapToDouble(FilterPicture::work).sum();
    return new FilterPicture(all.isolated(), null, false, work);
  }

  boolean isEmpty() {
    return drawn.reach() == null;
  }

  /** Returns true only if the picture is wholly opaque wherever it is drawn. */
  boolean isSolid() {
    return opacity() == 1 && Silhouettes.isSolid(drawn.node());
  }

  /** Returns the one colour of the picture, or {@link DrawnElement#MIXED}. */
  int hue() {
    return tint != null
        ? tint.argb() & 0xFFFFFF
        : drawn.hue() == DrawnElement.BLANK ? 0 : drawn.hue();
  }

  private double opacity() {
    return tint == null ? 1 : tint.alpha();
  }

  private FilterPicture with(DrawnElement other, int effects) {
    return new FilterPicture(other, tint, false, work + effects * DrawnElement.EFFECT);
  }

  /** Returns the silhouette in a colour, whose opacity fades it. */
  FilterPicture tinted(Color color) {
    return new FilterPicture(drawn, color.withAlpha(color.alpha() * opacity()), flood, work);
  }

  /** Returns the same picture with no tint left to apply. */
  FilterPicture painted() {
    if (tint == null || isEmpty()) {
      return this;
    }
    DrawnElement colored =
        drawn.hue() == hue()
            ? drawn.faded(opacity())
            : drawn.wrapped(Silhouettes.painted(drawn.node(), tint)).withHue(hue());
    return new FilterPicture(colored, null, flood, work + DrawnElement.EFFECT);
  }

  FilterPicture cropped(@Nullable Rect region) {
    DrawnElement left = drawn.cropped(region);
    Rect reach = left.reach();
    return flood && tint != null && reach != null ? flood(reach, tint) : with(left, 0);
  }

  FilterPicture moved(double dx, double dy) {
    return with(drawn.transformed(new Matrix3x2d().translate(dx, dy)), 0);
  }

  FilterPicture faded(double opacity) {
    return tint == null ? with(drawn.faded(opacity), 0) : tinted(tint.withAlpha(opacity));
  }

  FilterPicture blended(Blend blend) {
    FilterPicture painted = painted();
    return painted.with(painted.drawn.blended(blend), 0);
  }

  /** Returns the picture through an effect on its colours. */
  FilterPicture recolored(Effect effect) {
    FilterPicture painted = painted();
    return painted.with(painted.drawn.withEffect(effect).withHue(DrawnElement.MIXED), 1);
  }

  /** Blurs in sRGB, or in linear light, which differs only where colours mix. */
  FilterPicture blurred(double x, double y, boolean linear) {
    Rect reach = drawn.reach();
    if (reach == null || x < 0 || y < 0 || x + y == 0) {
      return this;
    }
    if (linear && hue() == DrawnElement.MIXED) {
      return recolored(ColorCurves.TO_LINEAR).blurred(x, y, false).recolored(ColorCurves.TO_SRGB);
    }
    DrawnElement soft = drawn.withEffect(new EffectKind.Gaussian(x, y, false, 0));
    return with(
        soft.withReach(SvgRegions.grown(reach, EffectKind.TAIL * x, EffectKind.TAIL * y)), 1);
  }

  /**
   * Grows a picture of one hue, or shrinks it by a negative distance. Returns null if it cannot.
   */
  @Nullable FilterPicture spread(double distance, SvgDocument document) {
    DrawnElement changed =
        hue() == DrawnElement.MIXED ? null : ShapeSpread.of(drawn, distance, document);
    return changed == null
        ? null
        : new FilterPicture(changed, Color.rgb(hue()).withAlpha(opacity()), false, 2 * work);
  }

  /** Returns the picture in front of its shadow. */
  FilterPicture shadowed(Point shift, Point deviation, Color color) {
    FilterPicture shadow = tinted(color).blurred(deviation.x(), deviation.y(), false);
    return stack(List.of(shadow.moved(shift.x(), shift.y()), this));
  }

  /** Keeps as much as another picture is opaque. */
  FilterPicture within(FilterPicture other) {
    if (other.flood) {
      return cropped(other.drawn.reach()).faded(other.opacity());
    }
    if (flood && tint != null) {
      return other.cropped(drawn.reach()).tinted(tint);
    }
    DrawnElement kept = drawn.masked(other.drawn);
    return new FilterPicture(kept, tint, false, work + other.work + DrawnElement.EFFECT)
        .faded(other.opacity());
  }

  /** Keeps as much as another picture is transparent. */
  FilterPicture outside(FilterPicture other) {
    Rect reach = drawn.reach();
    if (reach == null || other.isEmpty()) {
      return this;
    }
    Figure around = other.opacity() == 1 ? Silhouettes.around(other.drawn.node(), reach) : null;
    return around == null
        ? within(other.alpha(a -> 1 - a, reach))
        : new FilterPicture(drawn.clipped(around).withReach(reach), tint, false, work + other.work);
  }

  /** Returns black, over an area at least, that is as opaque as a curve of the opacity says. */
  FilterPicture alpha(DoubleUnaryOperator curve, Rect area) {
    return fromGrey(stack(List.of(backing(area), tinted(Color.WHITE))), curve);
  }

  /** Returns black whose opacity is the sum of this one's and another's, each times a factor. */
  FilterPicture alphaSum(double factor, FilterPicture other, double otherFactor, Rect area) {
    FilterPicture green = other.tinted(Color.rgb(0x00FF00)).blended(Blend.ADD);
    FilterPicture both = stack(List.of(backing(area), tinted(Color.rgb(0xFF0000)), green));
    double[] rows = new double[12];
    for (int row = 0; row < 12; row += 4) {
      rows[row] = factor;
      rows[row + 1] = otherFactor;
    }
    return fromGrey(both.recolored(Effect.colorMatrix(rows)), level -> level);
  }

  /** Opacity becomes brightness on black, whose smoothed edge must lie well outside the area. */
  private static FilterPicture backing(Rect area) {
    double spare = Math.max(area.width(), area.height()) / 8;
    return flood(SvgRegions.grown(area, spare, spare), Color.BLACK);
  }

  private static FilterPicture fromGrey(FilterPicture grey, DoubleUnaryOperator curve) {
    FilterPicture black = grey.recolored(ColorCurves.brightnessToAlpha(curve));
    return new FilterPicture(black.drawn.withHue(0), Color.BLACK, false, black.work);
  }
}
