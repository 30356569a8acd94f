package kinora.engine.assets.internal.colorfont;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import kinora.engine.api.internal.text.GlyphPicture;
import kinora.engine.api.shape.Path;
import org.jspecify.annotations.Nullable;

/** The lists of a COLR table of version 0 or 1, with the first palette of its CPAL table. */
public final class ColrGlyphs implements ColorGlyphs {
  private static final int TEXT_COLOR = 0xFFFF;

  final TableBytes table;
  final int unitsPerEm;

  private final int[] palette;
  private final int glyphCount;
  private final IntFunction<Path> outlines;

  /** Many glyphs share each layer. */
  private final Map<Integer, Path> layerOutlines = new HashMap<>();

  // Version 0's glyphs and their layers, then version 1's, and its clips.
  private final Listing layered;
  private final Listing layers;
  private final Listing painted;
  private final Listing paints;
  private final Listing clips;

  /** Records of one size. Their offsets count from {@code base}. */
  private record Listing(long base, long first, long count, int size) {}

  public ColrGlyphs(
      ByteBuffer colr, ByteBuffer cpal, int unitsPerEm, int glyphCount, IntFunction<Path> outlines)
      throws IOException {
    table = new TableBytes("COLR", colr);
    palette = firstPalette(new TableBytes("CPAL", cpal));
    this.unitsPerEm = unitsPerEm;
    this.glyphCount = glyphCount;
    this.outlines = outlines;
    layered = listing(0, table.u32(4), table.u16(2), 6);
    layers = listing(0, table.u32(8), table.u16(12), 4);
    painted = countedListing(14, 0, 6);
    paints = countedListing(18, 0, 4);
    clips = countedListing(22, 1, 7);
  }

  private static int[] firstPalette(TableBytes cpal) throws IOException {
    int[] colors = new int[cpal.u16(2)];
    for (int i = 0; i < colors.length; i++) {
      colors[i] = Integer.reverseBytes((int) cpal.u32(cpal.u32(8) + 4L * (cpal.u16(12) + i)));
    }
    return colors;
  }

  private Listing listing(long base, long first, long count, int size) throws IOException {
    table.require(count == 0 ? 0 : first, count * size);
    return new Listing(base, first, count, size);
  }

  /** Reads a list of version 1, which has its count some bytes in. */
  private Listing countedListing(int offsetAt, int countAt, int size) throws IOException {
    long base = table.u16(0) == 0 ? 0 : table.u32(offsetAt);
    return listing(base, base + countAt + 4, base == 0 ? 0 : table.u32(base + countAt), size);
  }

  @Override
  public @Nullable GlyphPicture picture(int glyph) {
    try {
      return new ColrReader(this).read(glyph);
    } catch (IOException damaged) {
      return null;
    }
  }

  /** Returns where a glyph's record of version 0 is, or -1. */
  long layersOf(int glyph) throws IOException {
    return table.find(layered.first, layered.count, layered.size, glyph);
  }

  /** Returns where a layer of version 0 is. */
  long layer(long index) throws IOException {
    return item(layers, index);
  }

  /** Returns where a glyph's paint is, or -1. */
  long paintOf(int glyph) throws IOException {
    long at = table.find(painted.first, painted.count, painted.size, glyph);
    return at < 0 ? -1 : painted.base + table.u32(at + 2);
  }

  /** Returns where the paint of a layer of version 1 is. */
  long paint(long index) throws IOException {
    return paints.base + table.u32(item(paints, index));
  }

  /** Returns where a glyph's clip box is, or -1. */
  long clipOf(int glyph) throws IOException {
    long at = table.atOrBefore(clips.first, clips.count, clips.size, glyph);
    return at < 0 || table.u16(at + 2) < glyph ? -1 : clips.base + table.u24(at + 4);
  }

  private long item(Listing list, long index) throws IOException {
    if (index >= list.count) {
      throw table.damaged("it has no layer " + index);
    }
    return list.first + index * list.size;
  }

  /** Returns an entry of the palette as a stop, with its alpha multiplied. */
  ColorLine.Stop stop(double at, int entry, double alpha) throws IOException {
    double kept = Math.max(0, Math.min(1, alpha));
    if (entry == TEXT_COLOR) {
      return new ColorLine.Stop(at, ColorLine.TEXT, kept);
    } else if (entry >= palette.length) {
      throw table.damaged("its palette has no colour " + entry);
    }
    return new ColorLine.Stop(at, palette[entry] & 0xFFFFFF, kept * (palette[entry] >>> 24) / 255);
  }

  Path outline(int glyph) throws IOException {
    if (glyph >= glyphCount) {
      throw table.damaged("the font has no glyph " + glyph);
    }
    return layerOutlines.computeIfAbsent(glyph, outlines::apply);
  }
}
