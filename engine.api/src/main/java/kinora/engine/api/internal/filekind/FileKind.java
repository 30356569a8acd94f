package kinora.engine.api.internal.filekind;

/** What a file can turn out to be, and what to do with one. */
enum FileKind {
  PNG("a PNG image", Advice.IMAGE),
  JPEG("a JPEG image", Advice.IMAGE),
  GIF("a GIF image", Advice.IMAGE),
  BMP("a BMP image", Advice.IMAGE),
  TGA("a TGA image", Advice.IMAGE),
  ASEPRITE("an Aseprite file", Advice.ATLAS),
  JSON_ATLAS("the JSON of an atlas", Advice.ATLAS),
  GDX_ATLAS("a libGDX atlas", Advice.ATLAS),
  TILED_MAP("a Tiled map", "load it with TiledMap.DECODER"),
  TILED_WORLD("a Tiled world", Advice.WORLD),
  TILED_TILESET("a Tiled tileset", Advice.PART_OF_MAP),
  TILED_TEMPLATE("a Tiled template", Advice.PART_OF_MAP),
  TILED_PROJECT("a Tiled project", "load a map in its folder, which finds it"),
  LDTK_PROJECT("an LDtk project", Advice.WORLD),
  LDTK_LEVEL("one level of an LDtk project", "load its .ldtk file with MapWorld.DECODER"),
  SVG("an SVG drawing", "load it with Svg.DECODER"),
  OUTLINE_FONT("a TrueType or OpenType font", Advice.FONT),
  WOFF("a WOFF font", Advice.FONT),
  BMFONT("a BMFont", Advice.FONT),
  WAV("a WAV sound", Advice.SOUND),
  OGG("an Ogg sound", Advice.SOUND),
  MIDI("a MIDI song", "load it with Song.DECODER"),
  SHADER("a shader", "load it with assets.shader"),
  LUA("a Lua script", "load it with the Lua service"),
  JSON("JSON", "load it with Data.json, or the decoder of what it describes"),
  TOML("TOML", "load it with Data.toml, or the decoder of what it describes"),
  PACK("a zip archive", "unpack it, or mount it if it is a pack"),

  // No decoder reads the rest.
  WEBP("a WebP image", Advice.TO_PNG),
  AVIF("an AVIF or HEIC image", Advice.TO_PNG),
  TIFF("a TIFF image", Advice.TO_PNG),
  QOI("a QOI image", Advice.TO_PNG),
  TEXTURE("a DDS or KTX texture", Advice.TO_PNG),
  PHOTOSHOP("a Photoshop document", Advice.TO_PNG),
  GIMP("a GIMP document", Advice.TO_PNG),
  KRITA("a Krita or OpenRaster document", Advice.TO_PNG),
  SWATCHES("a file of Adobe's colour swatches", "write its colours into a data file"),
  PDF("a PDF or Illustrator document", "export it as SVG or PNG"),
  WOFF2("a WOFF2 font", Advice.TO_OUTLINES),
  TYPE_1("a PostScript Type 1 font", Advice.TO_OUTLINES),
  EOT("an Embedded OpenType (EOT) font", Advice.TO_OUTLINES),
  X11_FONT("a BDF or PCF bitmap font", "convert it to a BMFont"),
  MP3("an MP3, or a sound with an ID3 tag", "save it as WAV or Ogg Vorbis, with no such tag"),
  FLAC("a FLAC sound", Advice.TO_VORBIS),
  AIFF("an AIFF sound", Advice.TO_VORBIS),
  RF64("an RF64 sound", Advice.TO_VORBIS),
  MP4("an MP4 video or sound", "save a sound as WAV or Ogg Vorbis"),
  GZIP("a gzip archive", "unpack it"),
  WEB_PAGE("a web page", "download the file itself"),
  LFS_POINTER("a Git LFS pointer", "run git lfs pull");

  final String description;
  final String advice;

  FileKind(String description, String advice) {
    this.description = description;
    this.advice = advice;
  }

  /** Returns whether any decoder reads this kind, or a file that names it. */
  boolean isRead() {
    return compareTo(PACK) <= 0;
  }

  private static final class Advice {
    static final String IMAGE = "load it with assets.image";
    static final String ATLAS = "load it with Atlas.DECODER";
    static final String WORLD = "load it with MapWorld.DECODER";
    static final String PART_OF_MAP = "load a map that uses it";
    static final String FONT = "load it with assets.font";
    static final String SOUND = "load it with Sound.DECODER or Music.DECODER";
    static final String TO_PNG = "save it as PNG";
    static final String TO_OUTLINES = "use the font's .ttf or .otf file, or convert it to one";
    static final String TO_VORBIS = "save it as plain WAV or Ogg Vorbis";
  }
}
