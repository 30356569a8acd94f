package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.internal.zstd.BadFrame;
import kinora.engine.assets.internal.zstd.ZstdStream;
import kinora.engine.assets.map.TiledMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The decoder of Zstandard undoes what the format's own library does. */
class ZstdTest {
  private static final String MAGIC = "28b52ffd";

  @TempDir Path folder;

  private static byte[] decode(byte[] data, int most) throws IOException {
    try (var in = new ZstdStream(data, most)) {
      return in.readAllBytes();
    }
  }

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits.replace(" ", ""));
  }

  /** Returns runs, copies and noise of some skew, in shares that differ from call to call. */
  static byte[] content(Random random, int length) {
    byte[] bytes = new byte[length];
    int alphabet = 1 << (1 + random.nextInt(8));
    int longest = 2 << random.nextInt(random.nextInt(8) == 0 ? 17 : 6);
    int farthest = 1 << random.nextInt(19);
    int kinds = 1 + random.nextInt(7);
    boolean skewed = random.nextBoolean();
    for (int at = 0; at < length; ) {
      int kind = at == 0 ? 0 : random.nextInt(kinds);
      int distance = kind == 6 ? 1 : 1 + random.nextInt(Math.max(1, Math.min(at, farthest)));
      for (int end = Math.min(length, at + 1 + random.nextInt(longest)); at < end; at++) {
        int noise = random.nextInt(skewed ? 1 + random.nextInt(alphabet) : alphabet);
        bytes[at] = kind == 0 ? (byte) noise : bytes[at - distance];
      }
    }
    return bytes;
  }

  /** Compresses in one call as Tiled does, or else in pieces through a window that may be small. */
  static byte[] compress(byte[] content, int level, Random random) throws IOException {
    if (random.nextBoolean()) {
      try (var context = new ZstdCompressCtx()) {
        return context.setLevel(level).setChecksum(random.nextBoolean()).compress(content);
      }
    }
    var packed = new ByteArrayOutputStream();
    try (var out = new ZstdOutputStream(packed, level)) {
      out.setChecksum(true).setWindowLog(10 + random.nextInt(9)).setHashLog(14).setChainLog(14);
      out.setCloseFrameOnFlush(random.nextInt(4) == 0);
      for (int at = 0, count; at < content.length; at += count) {
        count = Math.min(content.length - at, 1 + random.nextInt(1 + content.length / 3));
        out.write(content, at, count);
        out.flush();
      }
    }
    return packed.toByteArray();
  }

  @Test
  void everyLevelAndKindOfContentComesBack() throws IOException {
    for (int seed = 0; seed < Integer.getInteger("kinora.test.seeds", 400); seed++) {
      var random = new Random(seed * 7919L);
      byte[] content =
          content(random, random.nextInt(2 << random.nextInt(seed % 8 == 0 ? 19 : 13)));
      byte[] packed = compress(content, seed % 27 - 4, random);
      assertArrayEquals(content, decode(packed, content.length), "seed " + seed);
    }
  }

  @Test
  void aBlockOfManySequencesAndOneOfARunComeBack() throws IOException {
    // The literals are a run of 32,512 sevens, and each of as many sequences has one and 3 more.
    byte[] sevens = new byte[4 * 0x7F00];
    Arrays.fill(sevens, (byte) 7);
    byte[] many = hex(MAGIC + "00 38 650000 0df007 07 ff0000 54 010000 01");
    assertArrayEquals(sevens, Zstd.decompress(many, sevens.length));
    assertArrayEquals(sevens, decode(many, sevens.length));
    assertArrayEquals(hex("090909"), decode(hex(MAGIC + "20 03 1b0000 09"), 3));
  }

  @Test
  void framesFollowEachOtherAndSkippableOnesArePassedOver() throws IOException {
    String frame = MAGIC + "20 02 110000 abcd";
    String empty = MAGIC + "20 00 010000";
    assertArrayEquals(
        hex("abcdabcd"), decode(hex(frame + "5a2a4d18 03000000 010203" + empty + frame), 4));
    assertThrows(BadFrame.class, () -> decode(hex(frame + frame), 3));
  }

  @Test
  void damageToAFrameWithAChecksumIsFoundOrChangesNothing() throws IOException {
    int refused = 0;
    for (int seed = 0; seed < 40; seed++) {
      var random = new Random(seed * 7919L);
      byte[] content = content(random, 1500);
      byte[] packed;
      try (var context = new ZstdCompressCtx()) {
        packed = context.setLevel(1 + seed % 19).setChecksum(true).compress(content);
      }
      for (int i = 0; i < 100; i++) {
        int at = 1 + random.nextInt(packed.length - 1);
        byte[] damaged = i < 10 ? Arrays.copyOf(packed, at) : packed.clone();
        damaged[at - 1] ^= (byte) (i < 10 ? 0 : 1 + random.nextInt(255));
        try {
          assertArrayEquals(content, decode(damaged, content.length));
        } catch (BadFrame e) {
          refused++;
        }
      }
    }
    assertTrue(refused > 3900, refused + " refused");
  }

  private TiledMap load(int side, byte[] data) {
    String text = TiledSeeds.zstdMap(side, data);
    try (AssetScope assets = TiledTest.withArt(folder).with("maps/one", text).open()) {
      return assets.load("maps/one", TiledMap.DECODER);
    }
  }

  @Test
  void aMapSaysWhatIsWrongWithItsData() {
    String cell = "210000 02000000";
    assertEquals(1, load(1, hex(MAGIC + "20 04" + cell)).layer("l").tile(0, 0).orElseThrow().id());
    refused(() -> load(1, hex(MAGIC + "24 04" + cell + "00000000")), "line 3", "its checksum");
    refused(() -> load(1, hex(MAGIC + "21 07 04" + cell)), "it needs a dictionary");
    refused(() -> load(1, hex(MAGIC + "20 04 2100")), "it is cut short");
    refused(() -> load(1, hex("789c6362")), "it is not Zstandard");
    refused(() -> load(2, hex(MAGIC + "20 04" + cell)), "fewer than its 16 bytes");
  }

  @Test
  void bombsAreRefusedBeforeTheyTakeMemory() {
    String run = "020010 00";
    refused(() -> load(2, hex(MAGIC + "00 f8" + run.repeat(10_000))), "more bytes than it should");
    refused(() -> load(2, hex(MAGIC + "e0 ffffffffffffffff" + run)), "more bytes than it should");
    refused(() -> load(8000, hex(MAGIC + "00 f8" + run)), "window", "128 MiB", "compression level");
    refused(() -> load(9000, hex(MAGIC + "00 38" + run)), "256 MiB");
  }
}
