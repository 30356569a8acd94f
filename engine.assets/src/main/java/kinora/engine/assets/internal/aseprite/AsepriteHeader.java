package kinora.engine.assets.internal.aseprite;

import java.io.IOException;
import kinora.engine.assets.internal.atlas.PixelRect;
import kinora.engine.assets.internal.source.SizeLimits;

/**
 * The first 128 bytes of an Aseprite file.
 *
 * @param pixelBytes 4 for RGBA, 2 for greys and 1 for indexed colours
 * @param millis the time of a frame that has none of its own
 * @param across how many square pixels wide one of the sprite's is
 * @param down how many high
 */
record AsepriteHeader(
    int frameCount,
    PixelRect canvas,
    int pixelBytes,
    int flags,
    int millis,
    int transparentIndex,
    int across,
    int down) {

  /** Text can have the two marking bytes, but not the zero in the colour depth as well. */
  static boolean begins(byte[] bytes) {
    return bytes.length >= 14
        && bytes[4] == (byte) 0xE0
        && bytes[5] == (byte) 0xA5
        && bytes[13] == 0;
  }

  static AsepriteHeader read(AsepriteBytes file) throws IOException {
    AsepriteBytes in = file.part(128);
    in.skip(6);
    int frameCount = in.u16();
    if (frameCount == 0) {
      throw AsepriteBytes.damaged("it has no frames");
    }
    var canvas = new PixelRect(0, 0, in.u16(), in.u16());
    int depth = in.u16();
    if (depth != 8 && depth != 16 && depth != 32) {
      throw AsepriteBytes.damaged("no colour mode has " + depth + " bits to a pixel");
    }
    int flags = in.s32();
    int millis = in.u16();
    in.skip(8);
    int transparentIndex = in.u8();
    in.skip(5);
    int wide = in.u8();
    int high = in.u8();
    boolean square = wide == 0 || high == 0;
    int across = square ? 1 : wide / commonFactor(wide, high);
    int down = square ? 1 : high / commonFactor(wide, high);
    int width = canvas.width() * across;
    int height = canvas.height() * down;
    if (canvas.isEmpty() || Math.max(width, height) > SizeLimits.IMAGE_SIDE) {
      throw new IOException(
          "a canvas of %s x %s is past the limits of 1 and %s pixels a side"
              .formatted(width, height, SizeLimits.IMAGE_SIDE));
    }
    return new AsepriteHeader(
        frameCount, canvas, depth / 8, flags, millis, transparentIndex, across, down);
  }

  private static int commonFactor(int a, int b) {
    return b == 0 ? a : commonFactor(b, a % b);
  }

  boolean isIndexed() {
    return pixelBytes == 1;
  }

  boolean layersHaveOpacity() {
    return (flags & 1) != 0;
  }

  /** Returns whether a group is painted apart, and then laid on with its own opacity and mode. */
  boolean composesGroups() {
    return (flags & 2) != 0;
  }

  /** Returns a rectangle of the sprite's pixels in square ones. */
  PixelRect stretched(PixelRect box) {
    return new PixelRect(
        box.x() * across, box.y() * down, box.width() * across, box.height() * down);
  }

  /** Undoes {@link #stretched}. */
  PixelRect unstretched(PixelRect box) {
    return new PixelRect(
        box.x() / across, box.y() / down, box.width() / across, box.height() / down);
  }
}
