package kinora.engine.assets.internal.colorfont;

/**
 * The ways to put a source on a backdrop, in the order of their numbers in a COLR table. They are
 * those of the W3C's Compositing and Blending.
 */
enum ColrMixing {
  CLEAR,
  SOURCE,
  BACKDROP,
  SOURCE_OVER,
  BACKDROP_OVER,
  SOURCE_IN,
  BACKDROP_IN,
  SOURCE_OUT,
  BACKDROP_OUT,
  SOURCE_ATOP,
  BACKDROP_ATOP,
  XOR,
  PLUS,
  SCREEN,
  OVERLAY,
  DARKEN,
  LIGHTEN,
  DODGE,
  BURN,
  HARD_LIGHT,
  SOFT_LIGHT,
  DIFFERENCE,
  EXCLUSION,
  MULTIPLY,
  HUE,
  SATURATION,
  COLOR,
  LUMINOSITY;

  /** Returns whether the source shows where there is no backdrop. */
  boolean keepsSource() {
    return switch (this) {
      case CLEAR, BACKDROP, SOURCE_IN, BACKDROP_IN, BACKDROP_OUT, SOURCE_ATOP -> false;
      default -> true;
    };
  }

  /** Returns whether the backdrop shows where there is no source. */
  boolean keepsBackdrop() {
    return switch (this) {
      case CLEAR, SOURCE, SOURCE_IN, BACKDROP_IN, SOURCE_OUT, BACKDROP_ATOP -> false;
      default -> true;
    };
  }

  private boolean keepsOverlap() {
    return this != CLEAR && this != SOURCE_OUT && this != BACKDROP_OUT && this != XOR;
  }

  /** Mixes premultiplied colours: the part of the pixel that each has alone, and their overlap. */
  int mix(int source, int backdrop) {
    if (source == 0 || backdrop == 0) {
      return (keepsSource() ? source : 0) | (keepsBackdrop() ? backdrop : 0);
    }
    double sourceAlpha = (source >>> 24) / 255.0;
    double backdropAlpha = (backdrop >>> 24) / 255.0;
    double ofSource = keepsSource() ? sourceAlpha * (1 - backdropAlpha) : 0;
    double ofBackdrop = keepsBackdrop() ? backdropAlpha * (1 - sourceAlpha) : 0;
    double ofBoth = keepsOverlap() ? sourceAlpha * backdropAlpha : 0;
    double[] s = straight(source);
    double[] b = straight(backdrop);
    double[] both = blend(s, b);
    int alpha = level(ofSource + ofBackdrop + (this == PLUS ? 2 : 1) * ofBoth);
    int mixed = alpha;
    for (int i = 0; i < 3; i++) {
      int channel = level(ofSource * s[i] + ofBackdrop * b[i] + ofBoth * both[i]);
      mixed = mixed << 8 | Math.min(alpha, channel);
    }
    return mixed;
  }

  private static int level(double part) {
    return (int) (255 * Math.max(0, Math.min(1, part)) + 0.5);
  }

  private static double[] straight(int color) {
    double alpha = Math.max(1, color >>> 24);
    return new double[] {
      (color >> 16 & 0xFF) / alpha, (color >> 8 & 0xFF) / alpha, (color & 0xFF) / alpha
    };
  }

  private double[] blend(double[] s, double[] b) {
    return switch (this) {
      case HUE -> withLuminosity(withSaturation(s, saturation(b)), luminosity(b));
      case SATURATION -> withLuminosity(withSaturation(b, saturation(s)), luminosity(b));
      case COLOR -> withLuminosity(s, luminosity(b));
      case LUMINOSITY -> withLuminosity(b, luminosity(s));
      default -> new double[] {blend(s[0], b[0]), blend(s[1], b[1]), blend(s[2], b[2])};
    };
  }

  private double blend(double s, double b) {
    return switch (this) {
      case BACKDROP, BACKDROP_OVER, BACKDROP_IN, BACKDROP_ATOP -> b;
      case PLUS -> s + b;
      case SCREEN -> s + b - s * b;
      case OVERLAY -> hardLight(b, s);
      case DARKEN -> Math.min(s, b);
      case LIGHTEN -> Math.max(s, b);
      case DODGE -> b == 0 ? 0 : Math.min(1, b / (1 - s));
      case BURN -> b == 1 ? 1 : 1 - Math.min(1, (1 - b) / s);
      case HARD_LIGHT -> hardLight(s, b);
      case SOFT_LIGHT -> softLight(s, b);
      case DIFFERENCE -> Math.abs(s - b);
      case EXCLUSION -> s + b - 2 * s * b;
      case MULTIPLY -> s * b;
      default -> s;
    };
  }

  private static double hardLight(double light, double lit) {
    return light <= 0.5 ? 2 * light * lit : 1 - 2 * (1 - light) * (1 - lit);
  }

  private static double softLight(double light, double lit) {
    if (light <= 0.5) {
      return lit - (1 - 2 * light) * lit * (1 - lit);
    }
    double brightest = lit <= 0.25 ? ((16 * lit - 12) * lit + 4) * lit : Math.sqrt(lit);
    return lit + (2 * light - 1) * (brightest - lit);
  }

  private static double luminosity(double[] c) {
    return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2];
  }

  private static double least(double[] c) {
    return Math.min(c[0], Math.min(c[1], c[2]));
  }

  private static double saturation(double[] c) {
    return Math.max(c[0], Math.max(c[1], c[2])) - least(c);
  }

  private static double[] withSaturation(double[] c, double wanted) {
    return stretched(c, least(c), saturation(c) > 0 ? wanted / saturation(c) : 0, 0);
  }

  /** Moves a colour to a luminosity, and towards that grey until it is within range. */
  private static double[] withLuminosity(double[] c, double wanted) {
    double below = luminosity(c) - least(c);
    double above = saturation(c) - below;
    double kept = below > wanted ? wanted / below : 1;
    kept = above > 1 - wanted ? Math.min(kept, (1 - wanted) / above) : kept;
    return stretched(c, luminosity(c), kept, wanted);
  }

  private static double[] stretched(double[] c, double from, double factor, double to) {
    return new double[] {
      to + (c[0] - from) * factor, to + (c[1] - from) * factor, to + (c[2] - from) * factor
    };
  }
}
