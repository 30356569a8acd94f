package kinora.engine.api.internal.filekind;

import java.io.IOException;
import java.util.List;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;

/**
 * What a decoder of the engine wants. When it fails on a file of another kind, the message says
 * what the file really is. Nothing is looked at until then, so a wrong guess can refuse no sound
 * file.
 */
public enum WantedFile {
  IMAGE("an image"),
  ATLAS("an atlas"),
  MAP("a map"),
  TILESET("a tileset"),
  TEMPLATE("a template"),
  WORLD("a world of maps"),
  SVG("an SVG drawing"),
  FONT("a font"),
  SOUND("a sound"),
  SONG("a MIDI song"),
  SHADER("a shader"),
  JSON("JSON"),
  TOML("TOML"),
  DATA("JSON or TOML"),
  TEXT("text");

  private final String description;

  WantedFile(String description) {
    this.description = description;
  }

  /** Runs a reader, and names the file's kind if that is why it fails. */
  public <T> T read(AssetFile file, AssetDecoder<T> reader) throws IOException {
    try {
      return reader.decode(file);
    } catch (IOException | RuntimeException e) {
      FileKind kind = FileSigns.kindOf(file.bytes(), file.path());
      if (kind == null || takes(kind)) {
        throw e;
      }
      // A game's own data may have the fields of any other JSON.
      if ((this == JSON || this == DATA) && FileSigns.isJson(file.bytes())) {
        throw new IOException(
            "%s (it looks like %s; if so, %s)"
                .formatted(e.getMessage(), kind.description, kind.advice),
            e);
      }
      throw new IOException(mistake(kind), e);
    }
  }

  /** Returns why a file could not be read: that it is of another kind, or else a given cause. */
  public String fault(AssetFile file, String otherwise) {
    FileKind kind = FileSigns.kindOf(file.bytes(), file.path());
    return kind == null || takes(kind) ? otherwise : mistake(kind);
  }

  private String mistake(FileKind kind) {
    String why = kind.isRead() ? "not " + description : "which no decoder reads";
    return "it is " + kind.description + ", " + why + "; " + kind.advice;
  }

  private boolean takes(FileKind kind) {
    return switch (kind) {
      case PNG, JPEG, GIF, BMP, TGA -> this == IMAGE;
      case ASEPRITE -> this == IMAGE || this == ATLAS;
      case JSON_ATLAS, GDX_ATLAS -> this == ATLAS || this == TEXT;
      case TILED_MAP -> this == MAP || this == TEXT;
      case TILED_TILESET -> this == TILESET || this == TEXT;
      case TILED_TEMPLATE -> this == TEMPLATE || this == TEXT;
      case TILED_WORLD -> this == WORLD || this == TEXT;
      case LDTK_PROJECT -> this == WORLD || this == TEXT;
      case TILED_PROJECT, LDTK_LEVEL, LUA, WEB_PAGE -> this == TEXT;
      case SVG -> this == SVG || this == TEXT;
      case OUTLINE_FONT, WOFF, BMFONT -> this == FONT;
      case WAV, OGG -> this == SOUND;
      case MIDI -> this == SONG;
      case SHADER -> this == SHADER || this == TEXT;
      case TOML -> this == TOML || this == DATA || this == TEXT;
      // As an .svgz is.
      case GZIP -> this == SVG;
      // It may be the decoder's own JSON, with the field that would tell so missing.
      case JSON -> List.of(ATLAS, MAP, TILESET, TEMPLATE, WORLD, JSON, DATA, TEXT).contains(this);
      default -> false;
    };
  }
}
