package kinora.web.tests.assets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import kinora.engine.assets.Pack;
import kinora.web.tests.Sites;

/** Writes the files that {@link AssetsProbe} loads, in a folder for each of its cases. */
final class SampleFiles {
  static final Path ROOT = Sites.ROOT.resolve("web/tests/target/asset-samples");

  private static final Path DEJAVU = Path.of("/usr/share/fonts/truetype/dejavu");

  private static final Path NOTO_BITMAPS =
      Path.of("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf");
  private static final Path NOTO_OUTLINES =
      Sites.ROOT
          .resolve("web/node_modules/@fontsource/noto-color-emoji/files")
          .resolve("noto-color-emoji-emoji-400-normal.woff");

  /** Other people's files, which join ours on a machine that has them. */
  private static final Path SHARED = Sites.ROOT.resolve("../shared/data");

  private static final String MAP =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <map orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8">
       <tileset firstgid="1" name="a" tilewidth="8" tileheight="8" tilecount="4" columns="2">
        <image source="a.png" width="16" height="16"/>
       </tileset>
       <imagelayer name="sky"><image source="b.png" width="16" height="16"/></imagelayer>
       <layer name="floor" width="4" height="2"><data encoding="csv">1,2,3,4,0,0,2,1</data></layer>
      </map>
      """;

  private SampleFiles() {}

  static void write() throws IOException {
    if (Files.exists(ROOT)) {
      try (Stream<Path> old = Files.walk(ROOT)) {
        for (Path file : old.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
    SampleImages.write();
    documents();
    sources();
    deferred();
    byte[] sans = Files.readAllBytes(DEJAVU.resolve("DejaVuSans.ttf"));
    put("fonts/sans.ttf", sans);
    // Many free fonts have only the older table of kerning, or no rules for marks.
    String tables = new String(sans, ISO_8859_1);
    put("fonts/old-kern.ttf", tables.replaceFirst("GPOS", "GPOs").getBytes(ISO_8859_1));
    String plain = tables.replaceFirst("GPOS", "GPOs").replaceFirst("GDEF", "GDEf");
    put("fonts/old-plain.ttf", plain.getBytes(ISO_8859_1));
    put("fonts/cut.ttf", Arrays.copyOf(sans, 5000));
    put("emoji/cbdt.ttf", Files.readAllBytes(NOTO_BITMAPS));
    put("emoji/colr.woff", Files.readAllBytes(NOTO_OUTLINES));
    share("png", "images", ".png");
    share("fonts", "fonts", ".ttf");
    share("tiled", "xml", "");
    art();
    for (String editor : List.of("aseprite", "ldtk", "bmfont")) {
      share(editor, "art", "");
    }
  }

  /** Has the tests of the readers write the files that they fuzz, which use every feature. */
  private static void art() throws IOException {
    Path classes = Sites.ROOT.resolve("engine.assets/target/test-classes");
    Process writer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                classes + File.pathSeparator + System.getProperty("java.class.path"),
                "kinora.engine.assets.FuzzTargets",
                ROOT.resolve("art").toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(writer.getInputStream().readAllBytes(), UTF_8);
    if (writer.onExit().join().exitValue() != 0) {
      throw new IOException("The files of art were not written:\n" + output);
    }
    Path drawings = Sites.ROOT.resolve("conformance/src/test/resources/drawings");
    for (String name : List.of("markers", "masks", "patterns", "blurs", "shadows")) {
      put("art/drawings/" + name + ".svg", Files.readAllBytes(drawings.resolve(name + ".svg")));
    }
  }

  static void put(String path, byte[] bytes) throws IOException {
    Files.createDirectories(ROOT.resolve(path).getParent());
    Files.write(ROOT.resolve(path), bytes);
  }

  private static void put(String path, String text) throws IOException {
    put(path, text.getBytes(UTF_8));
  }

  private static void share(String from, String to, String ending) throws IOException {
    if (Files.isDirectory(SHARED.resolve(from))) {
      try (Stream<Path> files = Files.walk(SHARED.resolve(from))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          if (file.toString().endsWith(ending)) {
            put(to + "/" + SHARED.relativize(file), Files.readAllBytes(file));
          }
        }
      }
    }
  }

  private static void map(String folder) throws IOException {
    put(folder + "/map.tmx", MAP);
    put(folder + "/a.png", SampleImages.noise("png", 16, 16));
    put(folder + "/b.png", SampleImages.noise("png", 16, 16));
  }

  private static void documents() throws IOException {
    map("xml");
    String cells = "AQAAAAIAAAADAAAABAAAAAAAAAAAAAAAAgAAAAEAAAA=";
    put("xml/base64.tmx", MAP.replaceFirst("csv\">[^<]*", "base64\">" + cells));
    put(
        "xml/whole.xml",
        """
        <?xml version="1.0" encoding="ISO-8859-1"?>
        <?xml-stylesheet type="text/xsl" href="never.xsl"?>
        <!DOCTYPE a PUBLIC "-//A//EN" "never.dtd" [
          <!-- it's <b> -->
          <!ENTITY ns "urn:a"> <!ENTITY sign "a > b [c]"> <!ENTITY unused SYSTEM "never.txt">
          <!ATTLIST c given CDATA "yes">
        ]>
        <a xmlns="&ns;" xmlns:l="http://www.w3.org/1999/xlink" xmlns:e="urn:editor">
          <b z="1 > 0"
             y='&sign; &#x1F600;&#10;"é"
             next' e:label="left out" l:href="kept">one <![CDATA[<two> &unused;]]> &amp; three</b>
          <!-- <c/> --><?skip <c/> ?>
          <e:b l:href="loses" href="wins"/><c/>
        </a>
        """);
    put(
        "xml/drawing.svg",
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="40" height="30">
          <style>@import url(never.css); rect { fill: red }</style>
          <script>console.log("= a script ran")</script>
          <image href="never.png" width="1" height="1"/>
          <rect id="box"
                width="4" height="3"/>
          <text>left out</text>
        </svg>
        """);
    put("xml/bad-value.svg", "<svg>\n<g>\n<rect x='4,5' width='1' height='1'/></g></svg>");
    put("xml/unclosed.xml", "<a>\n<b>\n</a>\n");
    put("xml/unbound.xml", "<a>\n\n<i:b/></a>");
    put("xml/twice.xml", "<a>\n<b c='1' c='2'/></a>");
    put("xml/undeclared.xml", "<a>\n&nbsp;</a>");
    put("xml/external.xml", "<!DOCTYPE a [<!ENTITY e SYSTEM 'never.txt'>]>\n<a>&e;</a>");
    put("xml/deep.xml", "<a>\n".repeat(300) + "</a>".repeat(300));
    var laughs = new StringBuilder("<!DOCTYPE a [<!ENTITY e0 'ha'>");
    for (int i = 1; i < 10; i++) {
      laughs.append("<!ENTITY e" + i + " '" + ("&e" + (i - 1) + ";").repeat(10) + "'>");
    }
    put("xml/laughs.xml", laughs + "]><a>&e9;</a>");
  }

  private static void sources() throws IOException {
    byte[] noise = new byte[200_000];
    new Random(3).nextBytes(noise);
    Arrays.fill(noise, 70_000, 150_000, (byte) 0);
    put("unpacked/game/noise", noise);
    for (String name : List.of("packed", "loose", "modded", "café", "deep/er/down")) {
      put("unpacked/game/" + name + ".txt", "from the pack");
    }
    put("unpacked/game/empty.txt", "");
    put("sources/loose/loose.txt", "from the folder");
    put("sources/loose/deep/<a> #1 100%.txt", "oddly named");
    put(
        "sources/mods/night/mod.toml",
        "id = 'night'\nname = 'N'\nversion = '1'\ndependencies = ['day']");
    put("sources/mods/night/Modded.txt", "from the folder mod");
    put("unpacked/day/mod.toml", "id = 'day'\nname = 'D'\nversion = '1'\ndependencies = []");
    put("unpacked/day/day.txt", "from the packed mod");
    put("unpacked/other/stored.txt", "not compressed");
    Pack.build(ROOT.resolve("unpacked/game"), ROOT.resolve("sources/game.pack"));
    Pack.build(ROOT.resolve("unpacked/day"), ROOT.resolve("sources/mods/zday.pack"));
    Pack.build(ROOT.resolve("unpacked/other"), ROOT.resolve("unpacked/other.pack"));
    byte[] pack = Files.readAllBytes(ROOT.resolve("sources/game.pack"));
    put("sources/mods/cut.pack", Arrays.copyOf(pack, pack.length - 30));
    repack(ROOT.resolve("unpacked/other.pack"), ROOT.resolve("sources/repacked.zip"));
  }

  /** Zips a pack's files again as another tool might: as they are, and with comments. */
  private static void repack(Path from, Path to) throws IOException {
    try (var zip = new ZipFile(from.toFile());
        var out = new ZipOutputStream(Files.newOutputStream(to))) {
      out.setComment("made by hand");
      for (ZipEntry entry : zip.stream().toList()) {
        var copy = new ZipEntry(entry.getName());
        copy.setMethod(ZipEntry.STORED);
        copy.setSize(entry.getSize());
        copy.setCrc(entry.getCrc());
        copy.setComment("a file");
        out.putNextEntry(copy);
        zip.getInputStream(entry).transferTo(out);
      }
    }
  }

  private static void deferred() throws IOException {
    map("later");
    put("later/now.png", SampleImages.noise("png", 5, 5));
    put("later/flaky.gif", SampleImages.noise("gif", 7, 7));
    put("unpacked/later/note.txt", "from the deferred pack");
    Pack.build(ROOT.resolve("unpacked/later"), ROOT.resolve("later.pack"));
  }
}
