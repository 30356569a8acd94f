package kinora.services.audio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static kinora.services.audio.FilesTest.ffmpeg;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VorbisTest {
  /** Bursts of noise make short blocks among the long, and one channel starts silent. */
  private static final String SIGNAL =
      "aevalsrc=0.3*sin(2*PI*440*t)+0.5*(random(0)-0.5)*lt(mod(t\\,0.37)\\,0.03)"
          + "|0.3*sin(2*PI*(300+200*t)*t)*gt(t\\,0.5):d=1.5";

  @TempDir Path folder;

  private static byte[] encode(String options) throws Exception {
    return ffmpeg(("-f lavfi -i " + SIGNAL + " " + options + " -f ogg -").split(" ", -1));
  }

  private Sound load(byte[] file) throws IOException {
    Files.write(folder.resolve("a.ogg"), file);
    try (AssetScope assets = Assets.open(AssetSource.folder(folder))) {
      return assets.load("a.ogg", Sound.DECODER);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-c:a libvorbis -q:a -1",
        "-c:a libvorbis -q:a 10",
        "-c:a libvorbis -ac 1",
        "-c:a libvorbis -ar 8000",
        "-c:a libvorbis -b:a 64k -minrate 64k -maxrate 64k"
      })
  void theSamplesAreThoseThatFfmpegDecodes(String options) throws Exception {
    assertDecodes(options, "vorbis", 2e-6f);
  }

  /**
   * ffmpeg's own decoder disagrees with libvorbis on such files. It scales libvorbis's samples by
   * 32,767 and cuts them to whole numbers, each of which can lose a step.
   */
  @Test
  void aFileFromAnotherEncoderIsDecodedAsByLibvorbis() throws Exception {
    assertDecodes("-c:a vorbis -strict -2", "libvorbis", 2f / 32_768);
  }

  private void assertDecodes(String options, String decoder, float tolerance) throws Exception {
    Sound sound = load(encode(options));
    String file = folder.resolve("a.ogg").toString();
    byte[] raw = ffmpeg("-c:a", decoder, "-i", file, "-f", "f32le", "-");
    var expected = new float[raw.length / 4];
    ByteBuffer.wrap(raw).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(expected);
    assertEquals(1.5, sound.duration(), 0.002);
    float[] decoded = sound.samples();
    // ffmpeg may keep the padding of the last block.
    int length = Math.min(expected.length, decoded.length);
    assertEquals(decoded.length, length, 4096);
    assertArrayEquals(Arrays.copyOf(expected, length), Arrays.copyOf(decoded, length), tolerance);
  }

  @Test
  void thePagesPositionsCutTheStartAndTheEnd() throws Exception {
    byte[] file = encode("-c:a libvorbis -ac 1 -page_duration 200000");
    float[] whole = load(file).samples();
    assertEquals(66_150, whole.length);
    assertArrayEquals(whole, load(shifted(file, 1_000_000)).samples());
    assertArrayEquals(
        Arrays.copyOfRange(whole, 100, whole.length), load(shifted(file, -100)).samples());
  }

  @Test
  void otherSoundInOggIsRefusedByName() throws Exception {
    for (List<String> each :
        List.of(
            List.of("-c:a flac", "without Vorbis"),
            List.of("-c:a libvorbis -ac 6", "number of channels"))) {
      byte[] file = encode(each.get(0));
      String message = assertThrows(AssetException.class, () -> load(file)).getMessage();
      assertTrue(message.contains(each.get(1)), message);
    }
  }

  @Test
  void damageUnderAValidChecksumIsNamedOrDecoded() throws Exception {
    byte[] file = encode("-t 0.1 -c:a libvorbis -ar 8000 -fflags +bitexact");
    List<Integer> pages = pages(file);
    var random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 400; round++) {
      byte[] damaged = file.clone();
      int page = random.nextInt(pages.size() - 1);
      int body = pages.get(page) + 27 + (file[pages.get(page) + 26] & 0xFF);
      damaged[random.nextInt(body, pages.get(page + 1))] ^= (byte) (1 << random.nextInt(8));
      try {
        assertTrue(load(withChecksums(damaged, pages)).samples().length < 100_000);
      } catch (AssetException e) {
        refused++;
        assertTrue(e.getMessage().matches(".*(Vorbis|must be).*"), e::getMessage);
      }
    }
    assertTrue(refused > 50 && refused < 350, refused + " refused");
  }

  /** Returns where each page starts, and then the file's length. */
  private static List<Integer> pages(byte[] file) {
    String text = new String(file, ISO_8859_1);
    List<Integer> starts = new ArrayList<>();
    for (int at = 0; at >= 0; at = text.indexOf("OggS", at + 1)) {
      starts.add(at);
    }
    starts.add(file.length);
    return starts;
  }

  private static byte[] shifted(byte[] file, long frames) {
    List<Integer> pages = pages(file);
    ByteBuffer copy = ByteBuffer.wrap(file.clone()).order(ByteOrder.LITTLE_ENDIAN);
    for (int page : pages.subList(0, pages.size() - 1)) {
      long position = copy.getLong(page + 6);
      copy.putLong(page + 6, position > 0 ? position + frames : position);
    }
    return withChecksums(copy.array(), pages);
  }

  private static byte[] withChecksums(byte[] file, List<Integer> pages) {
    ByteBuffer view = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    for (int page = 0; page + 1 < pages.size(); page++) {
      view.putInt(pages.get(page) + 22, 0);
      int crc = 0;
      for (int i = pages.get(page); i < pages.get(page + 1); i++) {
        crc ^= file[i] << 24;
        for (int bit = 0; bit < 8; bit++) {
          crc = crc << 1 ^ (crc < 0 ? 0x04C11DB7 : 0);
        }
      }
      view.putInt(pages.get(page) + 22, crc);
    }
    return file;
  }
}
