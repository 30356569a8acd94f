package kinora.conformance.plain;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Ink;
import kinora.engine.api.backend.Layer;
import kinora.engine.api.backend.Outline;
import kinora.engine.api.backend.Painter;
import kinora.engine.api.backend.Quad;
import kinora.engine.api.scene.Blend;

/** The required operations and no others, a pixel at a time, as their documentation states them. */
final class PlainPainter implements Painter {
  private final int width;
  private final int height;
  private final Deque<Runnable> pops = new ArrayDeque<>();

  /** Four premultiplied channels for each pixel, from 0 to 1, with alpha last. */
  private double[] surface;

  private PlainPainter(int width, int height, boolean transparent) {
    this.width = width;
    this.height = height;
    surface = new double[4 * width * height];
    for (int i = 3; i < surface.length; i += 4) {
      surface[i] = transparent ? 0 : 1;
    }
  }

  /** Paints a list, its passes first, into premultiplied pixels. */
  static void paint(DrawList list, int[] pixels) {
    list.replayPasses((content, target) -> paint(content, target.pixels()));
    var painter = new PlainPainter(list.width(), list.height(), list.isTransparent());
    list.replay(painter);
    Arrays.fill(pixels, 0);
    for (int i = 0; i < painter.surface.length; i++) {
      pixels[i / 4] |= (int) Math.round(255 * painter.surface[i]) << 8 * (i % 4);
    }
  }

  @Override
  public void path(Outline outline, Ink ink) {
    var coverage = Coverage.of(outline);
    for (int y = outline.top(); y < Math.min(height, outline.bottom()); y++) {
      for (int x = outline.left(); x < Math.min(width, outline.right()); x++) {
        blend(y * width + x, Sampling.ink(ink, x + 0.5, y + 0.5), coverage.at(x, y), Blend.NORMAL);
      }
    }
  }

  @Override
  public void image(Quad quad) {
    var coverage = Coverage.of(quad);
    for (int y = quad.top(); y < Math.min(height, quad.bottom()); y++) {
      for (int x = quad.left(); x < Math.min(width, quad.right()); x++) {
        double covered =
            !quad.hasHardEdges() ? coverage.at(x, y) : Sampling.inStrips(quad, x, y) ? 1 : 0;
        blend(y * width + x, Sampling.image(quad, x + 0.5, y + 0.5), covered, Blend.NORMAL);
      }
    }
  }

  @Override
  public void pushClip(Outline outline) {
    double[] before = surface.clone();
    var coverage = Coverage.of(outline);
    pops.push(
        () -> {
          for (int i = 0; i < surface.length; i++) {
            surface[i] =
                before[i] + (surface[i] - before[i]) * coverage.at(i / 4 % width, i / 4 / width);
          }
        });
  }

  @Override
  public void popClip() {
    pops.pop().run();
  }

  @Override
  public void pushLayer(Layer layer) {
    double[] below = surface;
    double[] drawn = new double[below.length];
    double opacity = layer.opacity() / 255.0;
    Blend blend = layer.blend();
    surface = drawn;
    pops.push(
        () -> {
          surface = below;
          double[] color = new double[4];
          for (int pixel = 0; pixel < width * height; pixel++) {
            System.arraycopy(drawn, 4 * pixel, color, 0, 4);
            blend(pixel, color, opacity, blend);
          }
        });
  }

  @Override
  public void popLayer() {
    pops.pop().run();
  }

  private void blend(int pixel, double[] color, double factor, Blend blend) {
    double sa = color[3] * factor;
    double da = surface[4 * pixel + 3];
    for (int channel = 0; channel < 4; channel++) {
      double s = color[channel] * factor;
      double d = surface[4 * pixel + channel];
      surface[4 * pixel + channel] =
          switch (blend) {
            case NORMAL -> s + d * (1 - sa);
            case ADD -> Math.min(1, s + d);
            case MULTIPLY -> s * d + s * (1 - da) + d * (1 - sa);
            case SCREEN -> s + d - s * d;
          };
    }
  }
}
