package kinora.engine.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.assets.internal.pack.PackCommand;
import kinora.engine.assets.map.TiledMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackTest {
  /** The SHA-256 of "abc". */
  private static final String ABC =
      "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

  @TempDir Path folder;
  private Fixture loose;
  private Path pack;

  @BeforeEach
  void build() throws IOException {
    loose = TiledTest.withArt(folder.resolve("loose")).with("maps/one.tmx", TiledTest.TMX);
    loose.with("two.tmx", "<map/>").with(".git/config", "x").with("art/.DS_Store", "x");
    pack = folder.resolve("my game.pack");
    Pack.build(loose.folder(), pack);
  }

  private Path zip(Map<String, String> entries) throws IOException {
    Path file = folder.resolve("made.pack");
    try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (var entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
    return file;
  }

  private static String text(Path pack, String path) {
    try (AssetScope assets = Assets.open(AssetSource.pack(pack))) {
      return assets.text(path);
    }
  }

  @Test
  void aPackHoldsTheVisibleFilesAndLoadsAsTheyDo() throws IOException {
    var paths = List.of("art/cave.png", "art/cave.tsx", "art/coin.tx", "maps/one.tmx", "two.tmx");
    assertEquals(paths, Pack.list(pack));
    assertEquals(List.of(), Pack.verify(pack));
    try (AssetScope assets = Assets.open(AssetSource.pack(pack))) {
      assertEquals(6, assets.load("maps/one.tmx", TiledMap.DECODER).objects().size());
      refused(() -> assets.image("art/Cave.png"), "art/cave.png", "my game.pack");
    }
  }

  @Test
  void theSameFilesGiveTheSameBytesEvenIntoTheirOwnFolder() throws IOException {
    Files.setLastModifiedTime(loose.folder().resolve("two.tmx"), FileTime.fromMillis(1));
    Path inside = loose.folder().resolve("inside.pack");
    Pack.build(loose.folder(), inside);
    Pack.build(loose.folder(), inside);
    assertArrayEquals(Files.readAllBytes(pack), Files.readAllBytes(inside));
  }

  @Test
  void aFailedBuildKeepsTheOldPack() throws IOException {
    byte[] before = Files.readAllBytes(pack);
    Files.createSymbolicLink(loose.folder().resolve("z"), pack);
    refused(() -> Pack.build(loose.folder(), pack), "z: ", "link");
    assertArrayEquals(before, Files.readAllBytes(pack));
  }

  @Test
  void aPackOfFormatOneOpens() throws IOException {
    try (var in = PackTest.class.getResourceAsStream("format-1.pack")) {
      Path old = folder.resolve("old.pack");
      Files.copy(in, old);
      assertEquals("abc", text(old, "文字/a b.txt"));
      assertEquals(List.of(), Pack.verify(old));
    }
  }

  @Test
  void everyDanglingReferenceIsReported() throws IOException {
    Files.delete(loose.folder().resolve("art/coin.tx"));
    Files.move(loose.folder().resolve("art/cave.png"), loose.folder().resolve("art/Cave.png"));
    loose
        .with("hero.json", AtlasTest.ASEPRITE)
        .with("far.tmj", TiledTest.JSON)
        .with("own.json", "{\"data\": [\"x\"], \"image\": \"y\"}");
    Pack.build(loose.folder(), pack);
    assertEquals(
        List.of(
            "art/cave.tsx: it refers to art/cave.png, which is not in the pack; art/Cave.png is, and letter case must match",
            "far.tmj: the reference \"../art/coin.tx\" leaves the root of the assets",
            "far.tmj: the reference \"../two.tmx\" leaves the root of the assets",
            "far.tmj: the reference \"../art/cave.tsx\" leaves the root of the assets",
            "hero.json: it refers to hero.png, which is not in the pack",
            "maps/one.tmx: it refers to art/coin.tx, which is not in the pack"),
        Pack.verify(pack));
  }

  @Test
  void unsoundPacksAreRefusedWithTheReason() throws IOException {
    String manifest = "kinora-pack 1\n" + ABC + "  a\n";
    Path altered = zip(Map.of("kinora.manifest", manifest, "a", "abd", "extra", ""));
    refused(() -> text(altered, "a"), "does not match its hash");
    assertEquals(2, Pack.verify(altered).size());
    refused(() -> text(zip(Map.of("kinora.manifest", manifest)), "a"), "manifest only");
    refused(() -> text(zip(Map.of("a", "abc")), "a"), "no kinora.manifest");
    refused(() -> text(zip(Map.of("kinora.manifest", "kinora-pack 2\n")), "a"), "format 2");
    refused(
        () -> text(zip(Map.of("kinora.manifest", manifest.replace("  a", "  ../a"))), "a"),
        "\"..\"");
    refused(() -> text(folder.resolve("none"), "a"), "no pack at");
    refused(() -> text(loose.folder().resolve("two.tmx"), "a"), "cannot be read as a pack");
  }

  @Test
  void aZipBombIsRefusedWhetherItsSizeIsToldOrHidden() throws IOException {
    Path bomb =
        zip(
            Map.of(
                "kinora.manifest",
                "kinora-pack 1\n" + ABC + "  bomb\n",
                "bomb",
                "0".repeat(5_000_000)));
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(bomb)).order(ByteOrder.LITTLE_ENDIAN);
    int size = bytes.limit() - 4;
    while (bytes.getInt(size) != 5_000_000) {
      size--;
    }
    Path told = Files.write(folder.resolve("told"), bytes.putInt(size, 2_000_000_000).array());
    refused(() -> text(told, "bomb"), "256 MiB");
    Path hidden = Files.write(folder.resolve("hidden"), bytes.putInt(size, 3).array());
    refused(() -> text(hidden, "bomb"), "more than its 3 bytes");
  }

  @Test
  void aMountedPackAppearsWhenTheFrameDeliversIt() {
    try (var library = AssetLibrary.open(List.of())) {
      AssetScope assets = library.root();
      List<String> seen = new ArrayList<>();
      Pack.mount(assets, pack).whenDone(load -> seen.add(assets.text("two.tmx")));
      while (library.ended().length == 0) {
        Thread.onSpinWait();
      }
      assertFalse(assets.exists("two.tmx"));
      library.deliver(0);
      assertEquals(List.of("<map/>"), seen);
      refused(Pack.mount(assets, folder.resolve("none"))::get, "no pack at");
    }
  }

  @Test
  void theCommandReportsByItsStatus() {
    var printed = new ByteArrayOutputStream();
    var out = new PrintStream(printed, true, UTF_8);
    String made = folder.resolve("new/made.pack").toString();
    assertEquals(0, PackCommand.run(List.of("build", loose.folder().toString(), made), out, out));
    assertEquals(0, PackCommand.run(List.of("list", made), out, out));
    assertTrue(printed.toString(UTF_8).matches("(?s).*: 5 files, 0 problems\\Rart/cave.png\\R.*"));
    assertEquals(
        1,
        PackCommand.run(
            List.of("build", loose.folder().resolve("maps").toString(), made), out, out));
    assertEquals(1, PackCommand.run(List.of("verify", made + "x"), out, out));
    assertEquals(2, PackCommand.run(List.of("list"), out, out));
  }
}
