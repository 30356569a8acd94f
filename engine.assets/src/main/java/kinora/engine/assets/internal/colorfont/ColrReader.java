package kinora.engine.assets.internal.colorfont;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.internal.text.GlyphPicture;
import kinora.engine.api.scene.Gradient.Spread;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.colorfont.ColrPaint.Flood;
import kinora.engine.assets.internal.colorfont.ColrPaint.Masked;
import kinora.engine.assets.internal.colorfont.ColrPaint.Mixed;
import kinora.engine.assets.internal.colorfont.ColrPaint.Stacked;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;

/**
 * Reads one glyph of a COLR table. A variable paint has an odd format, and begins as the one before
 * it does; its default is what is read.
 */
final class ColrReader {
  /** These end a cycle, and a graph whose shared parts multiply. */
  private static final int MAX_DEPTH = 64;

  private static final int MAX_PARTS = 30_000;

  /** Masks and mixes each hold pixels while they are painted, so count as this many levels. */
  private static final int HEAVY = 4;

  private static final Matrix3x2dc UNMOVED = new Matrix3x2d();
  private static final List<Spread> SPREADS = List.of(Spread.PAD, Spread.REPEAT, Spread.REFLECT);

  private final ColrGlyphs font;
  private final TableBytes table;
  private int parts;
  private boolean usesTextColor;

  ColrReader(ColrGlyphs font) {
    this.font = font;
    table = font.table;
  }

  /** Returns a glyph's picture, or null if it has none or that has no bounds. */
  @Nullable GlyphPicture read(int glyph) throws IOException {
    ColrPaint root = font.paintOf(glyph) >= 0 ? painted(glyph, UNMOVED, 0) : layered(glyph);
    Rect box = root.box();
    if (box == null
        || Math.min(box.minX(), box.minY()) <= -ColrPaint.FAR
        || Math.max(box.maxX(), box.maxY()) >= ColrPaint.FAR) {
      return null;
    }
    return new ColrPicture(root, box, usesTextColor);
  }

  /** Version 0. */
  private ColrPaint layered(int glyph) throws IOException {
    long at = font.layersOf(glyph);
    List<ColrPaint> layers = new ArrayList<>();
    for (long i = 0; at >= 0 && i < table.u16(at + 4); i++) {
      long layer = font.layer(table.u16(at + 2) + i);
      Path outline = font.outline(table.u16(layer));
      layers.add(Masked.of(outline, UNMOVED, solid(table.u16(layer + 2), 1)));
    }
    return Stacked.of(layers);
  }

  /** Version 1. */
  private ColrPaint painted(int glyph, Matrix3x2dc m, int depth) throws IOException {
    long clip = font.clipOf(glyph);
    ColrPaint whole = paint(font.paintOf(glyph), m, depth + (clip < 0 ? 1 : HEAVY));
    if (clip < 0) {
      return whole;
    }
    Path.Builder box = Path.builder().moveTo(ems(clip + 1), ems(clip + 3));
    box.lineTo(ems(clip + 5), ems(clip + 3)).lineTo(ems(clip + 5), ems(clip + 7));
    return Masked.of(box.lineTo(ems(clip + 1), ems(clip + 7)).close().build(), m, whole);
  }

  private ColrPaint paint(long at, Matrix3x2dc m, int depth) throws IOException {
    count();
    if (depth > MAX_DEPTH) {
      throw table.damaged("a glyph is part of itself, or nests too deeply");
    }
    int format = table.u8(at);
    return switch (format) {
      case 1 -> stacked(table.u32(at + 2), table.u8(at + 1), m, depth);
      case 2, 3 -> solid(table.u16(at + 1), table.fraction(at + 3));
      case 4, 5, 6, 7, 8, 9 ->
          new Flood(
              new ColrBrush(
                  colorLine(child(at), format % 2 == 1),
                  ramp(format & ~1, at + 4),
                  m.invert(new Matrix3x2d())));
      case 10 -> Masked.of(font.outline(table.u16(at + 4)), m, paint(child(at), m, depth + HEAVY));
      case 11 -> painted(table.u16(at + 1), m, depth);
      case 32 ->
          Mixed.of(
              paint(child(at), m, depth + HEAVY),
              mixing(table.u8(at + 4)),
              paint(at + table.u24(at + 5), m, depth + HEAVY));
      default -> paint(child(at), m.mul(transform(format & ~1, at), new Matrix3x2d()), depth + 1);
    };
  }

  private ColrPaint stacked(long first, int count, Matrix3x2dc m, int depth) throws IOException {
    List<ColrPaint> layers = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      layers.add(paint(font.paint(first + i), m, depth + 1));
    }
    return Stacked.of(layers);
  }

  private ColrPaint solid(int entry, double alpha) throws IOException {
    var color = new ColorLine(List.of(stop(0, entry, alpha)), Spread.PAD);
    return new Flood(new ColrBrush(color, ColrBrush.LEVEL, UNMOVED));
  }

  private ColorLine colorLine(long at, boolean variable) throws IOException {
    List<ColorLine.Stop> stops = new ArrayList<>();
    for (long i = 0; i < table.u16(at + 1); i++) {
      long stop = at + 3 + i * (variable ? 10 : 6);
      stops.add(stop(table.fraction(stop), table.u16(stop + 2), table.fraction(stop + 4)));
    }
    int extend = table.u8(at);
    return new ColorLine(stops, extend < SPREADS.size() ? SPREADS.get(extend) : Spread.PAD);
  }

  private ColorLine.Stop stop(double at, int entry, double alpha) throws IOException {
    count();
    ColorLine.Stop stop = font.stop(at, entry, alpha);
    usesTextColor |= stop.rgb() == ColorLine.TEXT;
    return stop;
  }

  private ColrBrush.Ramp ramp(int format, long at) throws IOException {
    double x = ems(at);
    double y = ems(at + 2);
    return switch (format) {
      case 4 -> ColrBrush.linear(x, y, ems(at + 4), ems(at + 6), ems(at + 8), ems(at + 10));
      case 6 -> ColrBrush.radial(x, y, radius(at + 4), ems(at + 6), ems(at + 8), radius(at + 10));
      // A sweep's angles are stored less a half turn, so that a whole one fits.
      default -> ColrBrush.sweep(x, y, table.fraction(at + 4) + 1, table.fraction(at + 6) + 1);
    };
  }

  private static ColrMixing mixing(int number) {
    ColrMixing[] modes = ColrMixing.values();
    return number < modes.length ? modes[number] : ColrMixing.CLEAR;
  }

  private Matrix3x2d transform(int format, long paint) throws IOException {
    long at = paint + 4;
    return switch (format) {
      case 12 -> matrix(paint + table.u24(at));
      case 14 -> new Matrix3x2d(1, 0, 0, 1, ems(at), ems(at + 2));
      case 16 -> new Matrix3x2d(table.fraction(at), 0, 0, table.fraction(at + 2), 0, 0);
      case 20 -> new Matrix3x2d(table.fraction(at), 0, 0, table.fraction(at), 0, 0);
      case 24 -> {
        double cos = StrictMath.cos(radians(at));
        double sin = StrictMath.sin(radians(at));
        yield new Matrix3x2d(cos, sin, -sin, cos, 0, 0);
      }
      case 28 ->
          new Matrix3x2d(1, StrictMath.tan(radians(at + 2)), -StrictMath.tan(radians(at)), 1, 0, 0);
      case 18, 30 -> about(at + 4, transform(format - 2, paint));
      case 22, 26 -> about(at + 2, transform(format - 2, paint));
      default -> throw table.damaged("it has a paint of format " + format);
    };
  }

  private Matrix3x2d matrix(long at) throws IOException {
    return new Matrix3x2d(
        table.fixed(at),
        table.fixed(at + 4),
        table.fixed(at + 8),
        table.fixed(at + 12),
        table.fixed(at + 16) / font.unitsPerEm,
        table.fixed(at + 20) / font.unitsPerEm);
  }

  private Matrix3x2d about(long center, Matrix3x2dc m) throws IOException {
    double x = ems(center);
    double y = ems(center + 2);
    return new Matrix3x2d(1, 0, 0, 1, x, y).mul(m).translate(-x, -y);
  }

  private long child(long paint) throws IOException {
    return paint + table.u24(paint + 1);
  }

  private double ems(long at) throws IOException {
    return (double) table.s16(at) / font.unitsPerEm;
  }

  private double radius(long at) throws IOException {
    return (double) table.u16(at) / font.unitsPerEm;
  }

  private double radians(long at) throws IOException {
    return Math.PI * table.fraction(at);
  }

  private void count() throws IOException {
    if (++parts > MAX_PARTS) {
      throw table.damaged("a glyph has more than " + MAX_PARTS + " parts");
    }
  }
}
