package kinora.conformance.plain;

import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Ink;
import kinora.engine.api.backend.Quad;

/** The colour of an ink or an image at a point, as four channels from 0 to 1 with alpha last. */
final class Sampling {
  private Sampling() {}

  static double[] ink(Ink ink, double x, double y) {
    if (ink.isSolid()) {
      return channels(ink.color());
    }
    double u = ink.ux() * x + ink.uy() * y + ink.u0();
    double v = ink.vx() * x + ink.vy() * y + ink.v0();
    double f = ink.focus();
    double p = u - f;
    double k = 1 - f * f;
    double t = ink.isRadial() ? (f * p + Math.sqrt(p * p + k * v * v)) / k : u;
    double spread =
        switch (ink.spread()) {
          case PAD -> Math.max(0, Math.min(1, t));
          case REPEAT -> t - Math.floor(t);
          case REFLECT -> Math.abs(t - 2 * Math.rint(t / 2));
        };
    return channels(ink.ramp().pixels()[(int) Math.round(spread * (ink.ramp().width() - 1))]);
  }

  static double[] image(Quad quad, double x, double y) {
    double u = quad.isLinear() ? u(quad, x, y) - 0.5 : Math.floor(u(quad, x, y));
    double v = quad.isLinear() ? v(quad, x, y) - 0.5 : Math.floor(v(quad, x, y));
    double[] color = new double[4];
    double[] tint = channels(quad.tint());
    for (int corner = 0; corner < 4; corner++) {
      double column = Math.floor(u) + (corner & 1);
      double row = Math.floor(v) + (corner >> 1);
      double weight = (1 - Math.abs(u - column)) * (1 - Math.abs(v - row));
      double[] texel = channels(texel(quad, (int) column, (int) row));
      for (int channel = 0; channel < 4; channel++) {
        color[channel] += weight * texel[channel] * tint[channel];
      }
    }
    double[] added = channels(quad.added());
    for (int channel = 0; channel < 3; channel++) {
      color[channel] = Math.min(color[3], color[channel] + added[channel] * color[3]);
    }
    return color;
  }

  /** Returns whether a pixel lies in every strip of a quad. */
  static boolean inStrips(Quad quad, int x, int y) {
    for (int i = 0; i < quad.strips(); i++) {
      int sum = quad.stripX(i) * x + quad.stripY(i) * y;
      if (sum < quad.stripStart(i) || sum >= quad.stripEnd(i)) {
        return false;
      }
    }
    return true;
  }

  private static int texel(Quad quad, int column, int row) {
    Bitmap bitmap = quad.bitmap();
    int x = quad.sourceX() + Math.max(0, Math.min(quad.sourceWidth() - 1, column));
    int y = quad.sourceY() + Math.max(0, Math.min(quad.sourceHeight() - 1, row));
    return bitmap.pixels()[y * bitmap.width() + x];
  }

  private static double u(Quad quad, double x, double y) {
    return (quad.d() * (x - quad.tx()) - quad.c() * (y - quad.ty())) / determinant(quad);
  }

  private static double v(Quad quad, double x, double y) {
    return (quad.a() * (y - quad.ty()) - quad.b() * (x - quad.tx())) / determinant(quad);
  }

  private static double determinant(Quad quad) {
    return (double) quad.a() * quad.d() - (double) quad.b() * quad.c();
  }

  private static double[] channels(int pixel) {
    return new double[] {
      (pixel & 0xFF) / 255.0,
      (pixel >> 8 & 0xFF) / 255.0,
      (pixel >> 16 & 0xFF) / 255.0,
      (pixel >>> 24) / 255.0
    };
  }
}
