package kinora.engine.assets.internal.aseprite;

import java.io.IOException;
import java.util.Arrays;

/** What the stored pixels of a frame stand for: its colour mode and palette. It is immutable. */
final class CelColours {
  /** A palette may be longer, but a pixel is one byte. */
  private static final int ENTRIES = 256;

  final int pixelBytes;
  private final int transparentIndex;
  private final int[] palette;

  CelColours(AsepriteHeader header) {
    this(header.pixelBytes(), header.transparentIndex(), new int[ENTRIES]);
  }

  private CelColours(int pixelBytes, int transparentIndex, int[] palette) {
    this.pixelBytes = pixelBytes;
    this.transparentIndex = transparentIndex;
    this.palette = palette;
  }

  /** Returns the pixel that starts at an index, as straight-alpha {@code 0xAARRGGBB}. */
  int argb(byte[] pixels, int at) {
    int first = pixels[at] & 0xFF;
    return switch (pixelBytes) {
      case 1 -> first == transparentIndex ? 0 : palette[first];
      case 2 -> pixels[at + 1] << 24 | first * 0x010101;
      default ->
          pixels[at + 3] << 24
              | first << 16
              | (pixels[at + 1] & 0xFF) << 8
              | (pixels[at + 2] & 0xFF);
    };
  }

  /** Returns what lies under a background layer, where the transparent index is a colour too. */
  int backdrop() {
    return pixelBytes == 1 ? palette[transparentIndex] : 0;
  }

  /** Returns these as a palette chunk changes them. */
  CelColours withPalette(AsepriteBytes in) throws IOException {
    long size = in.u32();
    long first = in.u32();
    long last = Math.min(in.u32(), ENTRIES - 1);
    in.skip(8);
    int[] changed = palette.clone();
    for (long i = first; i <= last; i++) {
      boolean named = (in.u16() & 1) != 0;
      changed[(int) i] = in.u8() << 16 | in.u8() << 8 | in.u8() | in.u8() << 24;
      in.skip(named ? in.u16() : 0);
    }
    if (size > 0 && size < ENTRIES) {
      Arrays.fill(changed, (int) size, ENTRIES, 0);
    }
    return new CelColours(pixelBytes, transparentIndex, changed);
  }

  /** Returns these as one of the two chunks with no alpha changes them. */
  CelColours withOpaquePalette(AsepriteBytes in, boolean sixBits) throws IOException {
    int[] changed = palette.clone();
    // Aseprite counts each skip from the start of the run before.
    for (int runs = in.u16(), first = 0; runs > 0; runs--) {
      first += in.u8();
      int count = in.u8();
      for (int i = first; i < first + (count == 0 ? ENTRIES : count); i++) {
        int rgb = in.u8() << 16 | in.u8() << 8 | in.u8();
        if (i < ENTRIES) {
          changed[i] = 0xFF000000 | (sixBits ? (rgb << 2 & 0xFCFCFC) | (rgb >> 4 & 0x030303) : rgb);
        }
      }
    }
    return new CelColours(pixelBytes, transparentIndex, changed);
  }
}
