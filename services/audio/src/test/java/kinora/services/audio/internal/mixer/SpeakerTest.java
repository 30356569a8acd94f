package kinora.services.audio.internal.mixer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import kinora.services.audio.SampleStream;
import kinora.services.audio.internal.recording.MusicTrack;
import kinora.services.audio.internal.recording.SampleLayout;
import org.junit.jupiter.api.Test;

/** The device is OpenAL's file writer, which can be opened only while its folder exists. */
class SpeakerTest {
  private static final Path DEVICE = Path.of("target/device/out.wav");

  private static void await(BooleanSupplier condition) throws InterruptedException {
    for (int i = 0; i < 6000 && !condition.getAsBoolean(); i++) {
      Thread.sleep(10);
    }
    assertTrue(condition.getAsBoolean());
  }

  @Test
  void runsSilentlySaysSoOnceAndStreamsWithNoFramesOnceADeviceAppears() throws Exception {
    Files.deleteIfExists(DEVICE);
    Files.deleteIfExists(DEVICE.getParent());
    List<String> said = new CopyOnWriteArrayList<>();
    Logger log = Logger.getLogger("kinora.audio");
    log.setFilter(record -> !said.add(record.getMessage()));
    var mixer = new Mixer();
    Mix mix = mixer.mix;
    SampleStream level =
        block -> {
          Arrays.fill(block, 0.25f);
          return block.length;
        };
    var playhead = new MusicPlayhead(new MusicTrack(new SampleLayout(48_000, 2), () -> level));
    var voice = new MixVoice(mixer, mixer.root, playhead, mixer.bus("music"));
    mix.arriving.add(voice);
    try (var output = SpeakerOutput.start(mix)) {
      await(() -> voice.position() > 0.55);
      Files.createDirectories(DEVICE.getParent());
      await(() -> mix.device() != null);
      double found = voice.position();
      await(() -> voice.position() > found + 0.4);
    } finally {
      log.setFilter(null);
    }
    assertEquals(1, said.size(), said::toString);
    assertTrue(said.get(0).contains("no sound device"));
    ByteBuffer written = ByteBuffer.wrap(Files.readAllBytes(DEVICE)).order(ByteOrder.LITTLE_ENDIAN);
    FloatBuffer heard = written.asFloatBuffer();
    long right = IntStream.range(0, heard.limit()).filter(i -> heard.get(i) == 0.25f).count();
    assertTrue(right > 0.3 * 96_000, right + " samples");
  }
}
