package kinora.engine.assets.internal.svg;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;

/** Reads a file that is written out in a URL. Its stated type is not believed. */
final class DataUrl {
  private static final String SCHEME = "data:";

  private DataUrl() {}

  static boolean is(String url) {
    return url.regionMatches(true, 0, SCHEME, 0, SCHEME.length());
  }

  static byte[] bytes(String url) throws IOException {
    int comma = url.indexOf(',');
    if (comma < 0) {
      throw new IOException("its data URL has no comma");
    }
    byte[] data = unescaped(url.substring(comma + 1));
    if (!url.substring(0, comma).strip().toLowerCase(Locale.ROOT).endsWith("base64")) {
      return data;
    }
    int digits = 0;
    for (byte each : data) {
      if (each != '=' && (each & 0xFF) > ' ') {
        data[digits++] = each;
      }
    }
    try {
      return Base64.getDecoder().decode(Arrays.copyOf(data, digits));
    } catch (IllegalArgumentException e) {
      throw new IOException("its data URL is not base64", e);
    }
  }

  /** Returns the UTF-8 of a part of a URL, with each escape such as {@code %20} as its byte. */
  static byte[] unescaped(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    int kept = 0;
    for (int at = 0; at < bytes.length; kept++) {
      int code =
          bytes[at] == '%' && at + 2 < bytes.length
              ? digit(bytes[at + 1]) << 4 | digit(bytes[at + 2])
              : -1;
      bytes[kept] = code < 0 ? bytes[at] : (byte) code;
      at += code < 0 ? 1 : 3;
    }
    return kept == bytes.length ? bytes : Arrays.copyOf(bytes, kept);
  }

  private static int digit(byte character) {
    return character < 0 ? -1 : Character.digit((char) character, 16);
  }
}
