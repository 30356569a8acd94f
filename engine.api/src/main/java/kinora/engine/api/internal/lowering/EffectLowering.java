package kinora.engine.api.internal.lowering;

import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.PassList;
import kinora.engine.api.internal.drawlist.ScratchTarget;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.node.BaseNode;
import kinora.engine.api.internal.node.EffectKind;
import kinora.engine.api.internal.node.EffectNode;
import kinora.engine.api.scene.Blend;
import org.jspecify.annotations.Nullable;

/**
 * Records one effect at a time, as passes and then quads that show their targets. Content may hold
 * effects of its own, so each level of nesting has an instance.
 */
final class EffectLowering {
  private static final double MAX_DEVIATION = 256;
  private static final double MAX_SHIFT = 1024;

  /** A wider blur is done on a copy that is halved until it is not, so its cost stays level. */
  private static final double MAX_DIRECT_DEVIATION = 3;

  /** Below this many pixels, a blur changes no level. */
  private static final double MIN_DEVIATION = 0.25;

  /** What lies more deviations than this outside the view changes no level, even in a corner. */
  private static final double INFLUENCE = 3.5;

  /** The least deviation, in cells, that hides the coarseness of what is drawn on them. */
  private static final double MIN_COARSE_DEVIATION = 16;

  /** The same, inside a blur that is wider still. */
  private static final double MIN_NESTED_DEVIATION = 4;

  /** The fewest cells across the screen in which to tell whether a node covers it. */
  private static final int MIN_SCREEN_CELLS = 4;

  private final Lowering lowering;
  private final ListRecorder canvas;
  private final PassList passes;
  private final EffectCapture content;
  private final CoarseGrid grid;
  private final GaussianLowering gaussians;
  private final TilingLowering tilings;
  private final Affine placed = new Affine();
  private final PixelBox window = new PixelBox();
  private final PixelBox source = new PixelBox();

  /** Where the blurred copy lies. */
  private final PixelBox soft = new PixelBox();

  /** The content that was last blurred, as it lies at its capture's box. */
  private @Nullable Target sharp;

  private @Nullable ShaderEffectLowering shading;

  EffectLowering(Lowering lowering) {
    this.lowering = lowering;
    canvas = lowering.canvas;
    passes = canvas.frame.passes();
    content = new EffectCapture(lowering);
    grid = new CoarseGrid(lowering, content);
    gaussians = new GaussianLowering(lowering, content);
    tilings = new TilingLowering(lowering, content);
  }

  /** Only a shader's effect is given an alpha below 255. */
  void draw(EffectNode node, Affine m, int alpha, boolean linear) {
    if (!node.rationed) {
      record(node, m, alpha, linear);
      return;
    }
    int cell = lowering.ration.cell();
    long reserved = cell == 0 ? 0 : lowering.ration.enter(node, m, cell);
    if (reserved == 0) {
      return;
    }
    if (cell == 1) {
      record(node, m, alpha, linear);
    } else {
      findWindow(cell, 0, 0);
      show(content.place(node, m, 0, window, cell) ? content.draw(node, linear) : null);
    }
    lowering.ration.leave(reserved);
  }

  private void record(EffectNode node, Affine m, int alpha, boolean linear) {
    EffectKind effect = node.effect;
    BaseNode child = node.child;
    if (effect.isShader()) {
      var shaded = (EffectKind.Shaded) effect;
      if (shading == null) {
        shading = shaded.shader().needs(() -> new ShaderEffectLowering(lowering, content));
      }
      shading.draw(shaded, child, m, alpha, linear);
    } else if (effect instanceof EffectKind.Blur blur) {
      blur(child, m, linear, deviation(blur.radius(), m));
    } else if (effect instanceof EffectKind.Gaussian gaussian) {
      gaussians.draw(gaussian, child, m, linear);
    } else if (effect instanceof EffectKind.Tiling tiling) {
      tilings.draw(tiling, child, m, linear);
    } else if (effect instanceof EffectKind.Bloom bloom) {
      bloom(child, m, linear, bloom);
    } else if (effect instanceof EffectKind.Shadow shadow) {
      shadow(child, m, linear, shadow);
    } else if (effect instanceof EffectKind.LowResolution low) {
      if (!grid.draw(node, m, linear, low)) {
        show(captureView(child, m, linear));
      }
    } else if (effect instanceof EffectKind.Lighting lighting) {
      show(lowering.lights().draw(content, child, m, lighting.ambient(), linear));
    } else if (effect instanceof EffectKind.Displacement displacement) {
      displace(child, m, linear, displacement);
    } else {
      Target drawn = captureView(child, m, linear);
      if (drawn != null) {
        show(inPlace(effect, drawn, linear));
      }
    }
  }

  private @Nullable Target inPlace(EffectKind effect, Target drawn, boolean linear) {
    if (effect instanceof EffectKind.Recolor recolor) {
      return passes.recolor(drawn, recolor.matrix);
    } else if (effect instanceof EffectKind.Palette palette) {
      return passes.lookUp(drawn, palette.table());
    } else if (effect instanceof EffectKind.Curves curves) {
      return passes.curves(drawn, curves.table());
    }
    Target mask = content.drawMask(((EffectKind.Mask) effect).mask(), linear);
    return mask == null ? null : passes.mask(drawn, mask);
  }

  private void blur(BaseNode child, Affine m, boolean linear, double deviation) {
    if (deviation < MIN_DEVIATION) {
      show(captureView(child, m, linear));
      return;
    }
    Target drawn = captureToBlur(child, m, linear, deviation, 0, 0);
    if (drawn != null) {
      Target blurred = soften(drawn, deviation, -1, 1);
      ((ScratchTarget) blurred).solid.set(content.extendedSolid()).scale(content.cell);
      showSoft(blurred, 0, 0, -1, 0);
    }
  }

  private void bloom(BaseNode child, Affine m, boolean linear, EffectKind.Bloom bloom) {
    double deviation = deviation(bloom.radius(), m);
    if (bloom.strength() == 0) {
      show(captureView(child, m, linear));
      return;
    }
    Target drawn = captureToBlur(child, m, linear, deviation, 0, 0);
    if (drawn != null) {
      Target glow = soften(drawn, deviation, bloom.threshold(), bloom.strength());
      showSharp(child, m, linear);
      int depth = canvas.depth();
      canvas.pushLayer(255, Blend.ADD);
      showSoft(glow, 0, 0, -1, 0);
      canvas.closeTo(depth);
    }
  }

  private void shadow(BaseNode child, Affine m, boolean linear, EffectKind.Shadow shadow) {
    double deviation = deviation(shadow.radius(), m);
    double dx = shift(m.a * shadow.dx() + m.c * shadow.dy());
    double dy = shift(m.b * shadow.dx() + m.d * shadow.dy());
    Target drawn = captureToBlur(child, m, linear, deviation, dx, dy);
    if (drawn != null) {
      // The tint leaves a black silhouette, and the added colour paints it.
      int alpha = shadow.color() & 0xFF000000;
      int paint = shadow.color() & 0xFFFFFF;
      showSoft(soften(drawn, deviation, -1, 1), dx, dy, alpha, paint);
      showSharp(child, m, linear);
    }
  }

  private void displace(BaseNode child, Affine m, boolean linear, EffectKind.Displacement effect) {
    double stretch = Math.max(Math.abs(m.a) + Math.abs(m.c), Math.abs(m.b) + Math.abs(m.d));
    double distance = Math.min(effect.distance(), MAX_SHIFT / canvas.coarseness / stretch);
    double reach = distance * stretch * 128 / 127;
    findWindow(reach, 0, 0);
    Target drawn = content.place(child, m, reach, window, 1) ? content.draw(child, linear) : null;
    if (drawn != null) {
      Target extended = content.extend(drawn);
      Target map = content.drawBeside(effect.map(), linear);
      show(map == null ? extended : passes.displace(extended, map, m, distance));
    }
  }

  /** Draws the part of a node that is in view. Returns null if that is nothing. */
  private @Nullable Target captureView(BaseNode child, Affine m, boolean linear) {
    return content.place(child, m, 0, canvas.view, 1) ? content.draw(child, linear) : null;
  }

  /**
   * Draws as much of a node as shows, as it is or when blurred and moved. If that is far more than
   * the frame, it is drawn on coarse cells, so that the margins of nested blurs do not add up.
   */
  private @Nullable Target captureToBlur(
      BaseNode child, Affine m, boolean linear, double deviation, double dx, double dy) {
    findWindow(INFLUENCE * deviation, dx, dy);
    if (!content.place(child, m, 0, window, 1)) {
      return null;
    }
    int cell = content.mostPixels() > canvas.fairPixels() ? coarsestCell(deviation) : 1;
    boolean any = cell == 1 || content.place(child, m, 0, window, cell);
    return any ? content.draw(child, linear) : null;
  }

  private int coarsestCell(double deviation) {
    PixelBox screen = canvas.screen;
    int side = Math.min(screen.width(), screen.height());
    double least = canvas.coarseness == 1 ? MIN_COARSE_DEVIATION : MIN_NESTED_DEVIATION;
    int most = Math.min((int) (deviation / least), side / MIN_SCREEN_CELLS);
    return Integer.highestOneBit(Math.max(1, most));
  }

  /** Finds the view and what lies within a reach of it once moved, as far as a target can. */
  private void findWindow(double reach, double dx, double dy) {
    PixelBox view = canvas.view;
    int spareX = Math.max(0, canvas.widest() - view.width()) / 2;
    int spareY = Math.max(0, canvas.widest() - view.height()) / 2;
    window.set(
        view.left - margin(reach + dx, spareX),
        view.top - margin(reach + dy, spareY),
        view.right + margin(reach - dx, spareX),
        view.bottom + margin(reach - dy, spareY));
  }

  private static int margin(double wanted, int spare) {
    return (int) Math.max(0, Math.min(Math.ceil(wanted), spare));
  }

  /** Returns a blurred copy of the content, and sets {@link #soft} and {@link #sharp}. */
  private Target soften(Target drawn, double pixels, int threshold, double gain) {
    double deviation = pixels / content.cell;
    int factor = 1;
    while (deviation >= MAX_DIRECT_DEVIATION * factor) {
      factor *= 2;
    }
    sharp = drawn;
    Target reduced = content.extendReduced(drawn, factor, threshold, soft);
    if (reduced == null) {
      sharp = content.extend(drawn);
      reduced = reduceWithMargin(sharp, deviation, factor, threshold);
    }
    soft.scale(content.cell);
    // Averaging down and enlarging again each blur a little, and variances add.
    double area = (double) factor * factor;
    double given = factor == 1 ? 0 : (area - 1) / 12 + area / 6;
    double rest = Math.sqrt(deviation * deviation - given) / factor;
    return passes.blur(reduced, rest, gain);
  }

  private Target reduceWithMargin(Target drawn, double deviation, int factor, int threshold) {
    PixelBox box = content.box;
    int longest = Math.max(box.width(), box.height());
    int limit = factor > 1 ? DrawList.MAX_SIZE * 2 - 2 * factor : canvas.widest();
    soft.set(box)
        .growToGrid(margin(EffectKind.TAIL * deviation + 1, (limit - longest) / 2), factor);
    source.set(soft).move(-box.left, -box.top);
    return passes.reduce(drawn, source, factor, threshold);
  }

  /** Shows the node beside its blurred copy, drawing it again if coarse cells would be seen. */
  private void showSharp(BaseNode child, Affine m, boolean linear) {
    LightGatherer lights = lowering.gatherer;
    lowering.gatherer = null; // It has had this node's lights.
    show(content.cell > 1 && canvas.coarseness == 1 ? captureView(child, m, linear) : sharp);
    lowering.gatherer = lights;
  }

  private void show(@Nullable Target target) {
    if (target != null) {
      ((ScratchTarget) target).solid.set(content.solid).scale(content.cell);
      source.set(content.box).scale(content.cell);
      lowering.sprites.target(target, over(source, 0, 0), -1, 0, content.cell > 1);
    }
  }

  private void showSoft(Target target, double dx, double dy, int tint, int added) {
    lowering.sprites.target(target, over(soft, dx, dy), tint, added, true);
  }

  private Affine over(PixelBox box, double dx, double dy) {
    return placed.set(box.width(), 0, 0, box.height(), box.left + dx, box.top + dy);
  }

  private double deviation(double radius, Affine m) {
    return Math.min(
        MAX_DEVIATION / canvas.coarseness, radius * Math.sqrt(Math.abs(m.determinant())));
  }

  private double shift(double pixels) {
    double most = MAX_SHIFT / canvas.coarseness;
    return Double.isNaN(pixels) ? 0 : Math.max(-most, Math.min(most, pixels));
  }
}
