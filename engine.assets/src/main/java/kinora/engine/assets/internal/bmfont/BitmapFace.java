package kinora.engine.assets.internal.bmfont;

import java.io.IOException;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.text.BitmapSource;
import kinora.engine.api.internal.text.Face;
import kinora.engine.api.internal.text.ShapedRun;

/** A BMFont. Its em is the size that its file gives, so text of that size shows it one to one. */
public final class BitmapFace implements Face {
  private final BitmapSource source;
  private final BitmapFace bold;
  private final boolean isBold;
  private volatile BitmapGlyphs glyphs;

  /** Reads a file for which {@link FontDescription#isOne} holds, and its pages. */
  public static BitmapFace read(AssetFile file) throws IOException {
    return new BitmapFace(new BitmapGlyphs(file), new BitmapSource(), false);
  }

  private BitmapFace(BitmapGlyphs glyphs, BitmapSource source, boolean isBold) {
    this.glyphs = glyphs;
    this.source = source;
    this.isBold = isBold;
    bold = isBold ? this : new BitmapFace(glyphs, source, true);
  }

  /** Gives this face, and all that was derived from it, the glyphs of another. */
  public void replace(BitmapFace fresh) {
    glyphs = fresh.glyphs;
    bold.glyphs = fresh.glyphs;
    source.changed();
  }

  @Override
  public String name() {
    return isBold ? glyphs.name + " Bold" : glyphs.name;
  }

  @Override
  public Kind kind() {
    return glyphs.colored ? Kind.COLORED : Kind.PLAIN;
  }

  @Override
  public double ascent() {
    return glyphs.ascent / nativeSize();
  }

  @Override
  public double descent() {
    return glyphs.descent / nativeSize();
  }

  @Override
  public double lineGap() {
    return 0;
  }

  @Override
  public double nativeSize() {
    return glyphs.size;
  }

  @Override
  public BitmapSource source() {
    return source;
  }

  @Override
  public boolean covers(int codePoint) {
    return glyphs.has(codePoint);
  }

  @Override
  public Face bold() {
    return bold;
  }

  @Override
  public ShapedRun shape(String text, int start, int end, boolean rightToLeft) {
    return new BitmapShaper(glyphs, isBold, rightToLeft).shape(this, text, start, end);
  }
}
