package kinora.services.audio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {
  private static final Path SAMPLES =
      Path.of(System.getProperty("kinora.test.root"), "../shared/data");

  @TempDir Path folder;

  static byte[] ffmpeg(String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of("ffmpeg", "-v", "error", "-nostdin"));
    command.addAll(List.of(arguments));
    Process process;
    try {
      process = new ProcessBuilder(command).start();
    } catch (IOException e) {
      return org.junit.jupiter.api.Assumptions.abort("ffmpeg is not installed");
    }
    byte[] output = process.getInputStream().readAllBytes();
    assertEquals(0, process.waitFor());
    return output;
  }

  /** Checks the decoded and the played samples, as a sound and as music, against ffmpeg's. */
  private static void assertPlaysAsFfmpegDecodes(Path file, float tolerance) throws Exception {
    byte[] raw = ffmpeg("-i", file.toString(), "-f", "f32le", "-");
    var expected = new float[raw.length / 4];
    ByteBuffer.wrap(raw).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(expected);
    String name = file.getFileName().toString();
    try (AssetScope assets = Assets.open(AssetSource.folder(file.getParent()))) {
      Sound sound = assets.load(name, Sound.DECODER);
      float[] decoded = sound.samples();
      // ffmpeg may keep the padding of a Vorbis file's last block.
      assertEquals(expected.length, decoded.length, name.endsWith("ogg") ? 4096 : 0, name);
      int length = Math.min(expected.length, decoded.length);
      assertArrayEquals(
          Arrays.copyOf(expected, length), Arrays.copyOf(decoded, length), tolerance, name);
      for (boolean streamed : new boolean[] {false, true}) {
        try (var studio = new Studio(sound.sampleRate(), file.getParent())) {
          var unused =
              streamed
                  ? studio.audio.play(assets.load(name, Music.DECODER))
                  : studio.audio.play(sound);
          float[] heard = studio.hear(sound.duration() + 0.01);
          for (int i = 0; i < decoded.length; i++) {
            assertEquals(decoded[i], heard[i * 2 / sound.channels()], 1e-6, name);
          }
        }
      }
    }
  }

  private static byte[] wav(int code, int bits, int validBits, byte[] data) {
    int width = bits / 8;
    ByteBuffer out = ByteBuffer.allocate(68 + data.length).order(ByteOrder.LITTLE_ENDIAN);
    int formatLength = validBits == 0 ? 16 : 40;
    out.put("RIFF".getBytes(UTF_8)).putInt(20 + formatLength + data.length);
    out.put("WAVEfmt ".getBytes(UTF_8)).putInt(formatLength);
    out.putChar((char) (validBits == 0 ? code : 0xFFFE)).putChar((char) 2).putInt(22_050);
    out.putInt(22_050 * 2 * width).putChar((char) (2 * width)).putChar((char) bits);
    if (validBits != 0) {
      out.putChar((char) 22).putChar((char) validBits).putInt(3).putInt(code);
      out.put(HexFormat.of().parseHex("00001000800000aa00389b71"));
    }
    out.put("data".getBytes(UTF_8)).putInt(data.length).put(data);
    return Arrays.copyOf(out.array(), out.position());
  }

  private Sound load(byte[] file) throws IOException {
    Files.write(folder.resolve("a.wav"), file);
    try (AssetScope assets = Assets.open(AssetSource.folder(folder))) {
      return assets.load("a.wav", Sound.DECODER);
    }
  }

  private void assertRefused(byte[] file, String cause) {
    String message = assertThrows(AssetException.class, () -> load(file)).getMessage();
    assertTrue(message.startsWith("a.wav") && message.contains(cause), message);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 8, 0, c000",
    "1, 16, 0, 00400080",
    "1, 24, 0, 000040000080",
    "1, 24, 24, 000040000080",
    "1, 32, 0, 0000004000000080",
    "1, 32, 24, 0000004000000080",
    "3, 32, 0, 0000003f000080bf",
    "3, 32, 32, 0000003f000080bf",
    "3, 64, 0, 000000000000e03f000000000000f0bf"
  })
  void everyWavEncodingIsExact(int code, int bits, int validBits, String data) throws IOException {
    Sound sound = load(wav(code, bits, validBits, HexFormat.of().parseHex(data)));
    assertArrayEquals(new float[] {0.5f, -1}, sound.samples());
  }

  @Test
  void aWavWrittenToAPipeIsReadToItsEnd() throws IOException {
    byte[] file = wav(1, 16, 0, new byte[400]);
    ByteBuffer.wrap(file).putInt(4, -1).putInt(40, -1);
    assertEquals(200, load(file).samples().length);
  }

  @Test
  void brokenFilesAreRefusedWithTheCause() {
    assertRefused(new byte[0], "empty");
    assertRefused("fLaC and so on".getBytes(UTF_8), "it is a FLAC sound");
    assertRefused("words and so on".getBytes(UTF_8), "neither WAV nor Ogg");
    assertRefused("ID3 and so on".getBytes(UTF_8), "ID3 tag");
    assertRefused("RF64 and so on".getBytes(UTF_8), "RF64");
    assertRefused(Arrays.copyOf(wav(1, 16, 0, new byte[0]), 400), "no length");
    assertRefused(Arrays.copyOf(wav(1, 16, 0, new byte[400]), 100), "cut short");
    assertRefused(wav(2, 16, 0, new byte[4]), "not PCM");
    assertRefused(wav(3, 32, 0, HexFormat.of().parseHex("0000c07f0000c07f")), "NaN");
  }

  @Test
  void vorbisPlaysAndDamageIsNamed() throws Exception {
    Path file = folder.resolve("tone.ogg");
    ffmpeg("-f", "lavfi", "-i", "sine=440:d=0.6", "-ac", "2", "-c:a", "libvorbis", file.toString());
    assertPlaysAsFfmpegDecodes(file, 1e-4f);
    byte[] bytes = Files.readAllBytes(file);
    assertRefused(Arrays.copyOf(bytes, bytes.length - 9), "cut short");
    bytes[bytes.length - 9] ^= 1;
    assertRefused(bytes, "checksum");
  }

  @Test
  void vorbisThatHasLostAnyWholePageIsRefused() throws Exception {
    byte[] whole = ffmpeg("-f", "lavfi", "-i", "sine=d=4", "-c:a", "libvorbis", "-f", "ogg", "-");
    String text = new String(whole, ISO_8859_1);
    int pages = 0;
    for (int at = text.indexOf("OggS", 1); at > 0; at = text.indexOf("OggS", at + 1), pages++) {
      assertRefused(Arrays.copyOf(whole, at), "cut short");
      int next = text.indexOf("OggS", at + 1);
      if (next > 0) {
        assertRefused(
            (text.substring(0, at) + text.substring(next)).getBytes(ISO_8859_1), "missing");
      }
    }
    assertTrue(pages >= 4, pages + " pages");
  }

  @Tag("samples")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "ogg/jump.ogg",
        "wav/nonstandard-01.wav",
        "wav/pcmwaveformat-16bit-44100Hz-mono-extra.wav",
        "wav/pop.wav",
        "wav/waveformatex-16bit-44100Hz-mono.wav",
        "wav/waveformatex-8bit-11025Hz-mono.wav",
        "wav/waveformatextensible-24bit-192kHz-mono.wav",
        "wav/waveformatextensible-32bit-48kHz-stereo.wav"
      })
  void samplesPlay(String name) throws Exception {
    assumeTrue(Files.isDirectory(SAMPLES), "no sample files");
    assertPlaysAsFfmpegDecodes(SAMPLES.resolve(name), name.endsWith("ogg") ? 1e-4f : 0);
  }

  @Tag("samples")
  @Test
  void theSampleWithPaddedFramesIsRefused() throws IOException {
    assumeTrue(Files.isDirectory(SAMPLES), "no sample files");
    Path file = SAMPLES.resolve("wav/pcmwaveformat-24bit-4byte-48kHz-stereo.wav");
    assertRefused(Files.readAllBytes(file), "block alignment is 8 bytes");
  }
}
