package kinora.engine.api.internal.filekind;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells a file's kind by its content or, for the few kinds that have no sign, by its name. */
final class FileSigns {
  private static final int HEAD_BYTES = 16_384;
  private static final String BOM = "\u00EF\u00BB\u00BF";

  /** Of a longer field or value of JSON, no more is looked at. */
  private static final int LONGEST_WORD = 32;

  private FileSigns() {}

  static @Nullable FileKind kindOf(byte[] bytes, String path) {
    String head = head(bytes);
    FileKind kind = ofBinary(head);
    if (kind == null) {
      kind = ofText(asText(head), bytes);
    }
    return kind != null ? kind : ofName(path);
  }

  static boolean isJson(byte[] bytes) {
    return asText(head(bytes)).startsWith("{");
  }

  private static String head(byte[] bytes) {
    return letters(bytes, 0, Math.min(bytes.length, HEAD_BYTES));
  }

  private static String asText(String head) {
    return head.substring(head.startsWith(BOM) ? BOM.length() : 0).strip();
  }

  private static String letters(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, StandardCharsets.ISO_8859_1);
  }

  private static @Nullable FileKind ofBinary(String head) {
    FileKind kind =
        switch (head.substring(0, Math.min(4, head.length()))) {
          case "\u0089PNG" -> FileKind.PNG;
          case "GIF8" -> FileKind.GIF;
          case "\0\1\0\0", "OTTO", "ttcf" -> FileKind.OUTLINE_FONT;
          case "wOFF" -> FileKind.WOFF;
          case "wOF2" -> FileKind.WOFF2;
          case "BMF\1", "BMF\2", "BMF\3" -> FileKind.BMFONT;
          case "\1fcp" -> FileKind.X11_FONT;
          case "OggS" -> FileKind.OGG;
          case "MThd" -> FileKind.MIDI;
          case "fLaC" -> FileKind.FLAC;
          case "RF64" -> FileKind.RF64;
          case "II*\0", "MM\0*" -> FileKind.TIFF;
          case "qoif" -> FileKind.QOI;
          case "DDS ", "\u00ABKTX" -> FileKind.TEXTURE;
          case "8BPS" -> FileKind.PHOTOSHOP;
          case "ASEF" -> FileKind.SWATCHES;
          case "%PDF" -> FileKind.PDF;
          case "PK\3\4" -> isPainting(head) ? FileKind.KRITA : FileKind.PACK;
          default -> null;
        };
    // An Aseprite file starts with its length, which may spell any of those.
    if (head.startsWith("\u00E0\u00A5", 4) && head.startsWith("\0", 13)) {
      return FileKind.ASEPRITE;
    }
    return kind != null ? kind : ofLaterSigns(head);
  }

  private static boolean isPainting(String zip) {
    return zip.startsWith("mimetypeapplication/x-k", 30)
        || zip.startsWith("mimetypeimage/openraster", 30);
  }

  private static @Nullable FileKind ofLaterSigns(String head) {
    if (head.startsWith("\u00FF\u00D8\u00FF")) {
      return FileKind.JPEG;
    } else if (head.startsWith("BM") && head.startsWith("\0\0\0", 15)) {
      return FileKind.BMP;
    } else if (head.startsWith("RIFF") && head.startsWith("WAVE", 8)) {
      return FileKind.WAV;
    } else if (head.startsWith("RIFF") && head.startsWith("WEBP", 8)) {
      return FileKind.WEBP;
    } else if (head.startsWith("FORM") && head.startsWith("AIF", 8)) {
      return FileKind.AIFF;
    } else if (head.startsWith("\0\0") && head.startsWith("ftyp", 4)) {
      boolean picture =
          head.startsWith("avi", 8) || head.startsWith("hei", 8) || head.startsWith("mif", 8);
      return picture ? FileKind.AVIF : FileKind.MP4;
    } else if (head.startsWith("ID3")
        || head.startsWith("\u00FF\u00FB")
        || head.startsWith("\u00FF\u00F3")) {
      return FileKind.MP3;
    } else if (head.startsWith("gimp xcf")) {
      return FileKind.GIMP;
    } else if (head.startsWith("\37\u008B")) {
      return FileKind.GZIP;
    } else if (head.startsWith("%!PS-AdobeFont")
        || head.startsWith("%!FontType1")
        || head.startsWith("\u0080\1")) {
      return FileKind.TYPE_1;
    }
    return head.startsWith("LP", 34) && head.startsWith("\0", 11) ? FileKind.EOT : null;
  }

  private static @Nullable FileKind ofText(String head, byte[] bytes) {
    if (head.startsWith("<")) {
      return ofXml(head);
    } else if (head.startsWith("{")) {
      return ofJson(outerFields(bytes));
    } else if (head.startsWith("info ") && head.contains("lineHeight=")) {
      return FileKind.BMFONT;
    } else if (head.startsWith("STARTFONT")) {
      return FileKind.X11_FONT;
    } else if (head.startsWith("version https://git-lfs")) {
      return FileKind.LFS_POINTER;
    }
    boolean regions =
        head.lines()
            .map(String::strip)
            .anyMatch(l -> l.startsWith("xy:") || l.startsWith("bounds:"));
    return regions ? FileKind.GDX_ATLAS : null;
  }

  private static @Nullable FileKind ofXml(String head) {
    if (head.regionMatches(true, 0, "<!doctype html", 0, 14)) {
      return FileKind.WEB_PAGE;
    }
    int at = 0;
    while (head.startsWith("<?", at) || head.startsWith("<!", at)) {
      int end = head.startsWith("<!--", at) ? head.indexOf("-->", at) : at + 1;
      at = end < 0 ? -1 : head.indexOf('<', end);
    }
    if (at < 0) {
      return null;
    }
    int end = at + 1;
    while (end < head.length() && Character.isLetterOrDigit(head.charAt(end))) {
      end++;
    }
    return switch (head.substring(at + 1, end).toLowerCase(Locale.ROOT)) {
      case "svg" -> FileKind.SVG;
      case "map" -> FileKind.TILED_MAP;
      case "tileset" -> FileKind.TILED_TILESET;
      case "template" -> FileKind.TILED_TEMPLATE;
      case "font" -> FileKind.BMFONT;
      case "html" -> FileKind.WEB_PAGE;
      default -> null;
    };
  }

  private static FileKind ofJson(Map<String, String> fields) {
    String type = fields.getOrDefault("type", "");
    if (fields.containsKey("defs") && fields.containsKey("jsonVersion")) {
      return FileKind.LDTK_PROJECT;
    } else if (fields.containsKey("layerInstances")) {
      return FileKind.LDTK_LEVEL;
    } else if (fields.containsKey("layers") && fields.containsKey("tilewidth")) {
      return FileKind.TILED_MAP;
    } else if (fields.containsKey("tilewidth") && fields.containsKey("name")) {
      return FileKind.TILED_TILESET;
    } else if (type.equals("template") && fields.containsKey("object")) {
      return FileKind.TILED_TEMPLATE;
    } else if (type.equals("world")
        && (fields.containsKey("maps") || fields.containsKey("patterns"))) {
      return FileKind.TILED_WORLD;
    } else if (fields.containsKey("propertyTypes") || fields.containsKey("automappingRulesFile")) {
      return FileKind.TILED_PROJECT;
    }
    boolean sheet = fields.containsKey("frames") || fields.containsKey("textures");
    return sheet && fields.containsKey("meta") ? FileKind.JSON_ATLAS : FileKind.JSON;
  }

  /**
   * Returns the first fields of the outermost object, with their values where those are text. It
   * takes no memory for the rest, and asks for no valid JSON, as the file may be broken or huge.
   */
  private static Map<String, String> outerFields(byte[] json) {
    Map<String, String> fields = new HashMap<>();
    String field = null;
    int depth = 0;
    for (int at = 0; at < json.length && fields.size() < 100; at++) {
      switch (json[at]) {
        case '{', '[' -> depth++;
        case '}', ']' -> depth--;
        case ',' -> field = depth == 1 ? null : field;
        case '"' -> {
          int start = at + 1;
          at = closingQuote(json, start);
          if (depth == 1) {
            String word = letters(json, start, Math.min(at, start + LONGEST_WORD));
            fields.put(field == null ? word : field, field == null ? "" : word);
            field = field == null ? word : field;
          }
        }
        default -> {}
      }
    }
    return fields;
  }

  private static int closingQuote(byte[] json, int from) {
    int at = from;
    while (at < json.length && json[at] != '"') {
      at += json[at] == '\\' ? 2 : 1;
    }
    return Math.min(at, json.length);
  }

  private static @Nullable FileKind ofName(String path) {
    return switch (path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
      case "tga" -> FileKind.TGA;
      case "toml" -> FileKind.TOML;
      case "glsl" -> FileKind.SHADER;
      case "lua" -> FileKind.LUA;
      default -> null;
    };
  }
}
