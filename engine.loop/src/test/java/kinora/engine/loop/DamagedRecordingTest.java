package kinora.engine.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Recordings that were cut, damaged or are none at all. */
class DamagedRecordingTest extends RecordedRun {
  @Test
  void aRecordingThatTurnsToZerosAnywherePlaysLikeOneCutThere() throws IOException {
    byte[] whole = Files.readAllBytes(file);
    for (int length = 600; length < whole.length; length += 23) {
      int end = length;
      while (whole[end] == 0) {
        end++;
      }
      Files.write(file, Arrays.copyOf(whole, end));
      long frames;
      try (var cut = later().replay(file)) {
        frames = cut.frameCount();
      }
      Files.write(
          file, Arrays.copyOf(Arrays.copyOf(whole, length), whole.length + length % 2 * 99));
      try (var zeroed = later().replay(file)) {
        zeroed.playToEnd();
        assertTrue(zeroed.isCutShort());
        assertEquals(frames, zeroed.frameCount(), "zeros from " + length);
      }
    }
    Arrays.fill(whole, 1000, 1500, (byte) 0);
    Files.write(file, whole);
    assertRefused("is damaged near byte", later());
  }

  @Test
  void aRecordingCutAnywherePlaysUpToTheCut() throws IOException {
    byte[] whole = Files.readAllBytes(file);
    long most = -1;
    for (int length = 0; length < whole.length; length += length < 1200 ? 3 : 11) {
      Files.write(file, Arrays.copyOf(whole, length));
      try (var replay = later().replay(file)) {
        replay.playToEnd();
        assertTrue(replay.isCutShort());
        assertTrue(replay.framesPlayed() >= Math.max(most, replay.frameCount() - 1));
        most = replay.framesPlayed();
      } catch (ReplayException e) {
        assertEquals(-1, most, "only a cut before the first world is an error: " + e.getMessage());
      }
    }
    assertEquals(FRAMES, most);
  }

  @Test
  void anyChangedBitIsReportedBeforeTheGameStarts() throws IOException {
    byte[] whole = Files.readAllBytes(file);
    var random = new Random(2);
    for (int i = 0; i < 500; i++) {
      byte[] damaged = whole.clone();
      damaged[HEADER + random.nextInt(whole.length - HEADER)] ^= (byte) (1 << random.nextInt(8));
      Files.write(file, damaged);
      assertRefused("is damaged near byte", later(world -> fail()));
    }
  }

  /** Damage with correct checksums, which only the checks on content can catch. */
  @Test
  @Timeout(60)
  void fuzzedContentPlaysOrGetsAClearError() throws IOException {
    byte[] whole = Files.readAllBytes(file);
    var random = new Random(3);
    int refused = 0;
    for (int i = 0; i < 500; i++) {
      Files.write(file, fuzzed(whole, random));
      try (var replay = later().replay(file)) {
        replay.playToEnd();
      } catch (ReplayException e) {
        assertEquals(1, e.getMessage().lines().count(), e.getMessage());
        refused++;
      } catch (ArithmeticException e) {
        assertTrue(e.getMessage().startsWith("crashed"), "a key turned into X");
      }
    }
    assertTrue(refused > 250, refused + " refused");
  }

  @Test
  void aNewerFormatAndOtherFilesAreRefused() throws IOException {
    Files.write(file, ByteBuffer.wrap(Files.readAllBytes(file)).putInt(HEADER - 4, 3).array());
    assertRefused("has format 3, and this Kinora reads up to 2", later());
    Files.writeString(file, "a shopping list");
    assertRefused("is not a Kinora recording", later());
    Files.delete(file);
    assertRefused("Cannot read the recording", later());
  }

  /** Changes the kind, the length or a few bytes of one early chunk, and repairs the checksums. */
  private static byte[] fuzzed(byte[] whole, Random random) {
    ByteBuffer in = ByteBuffer.wrap(whole).position(HEADER);
    ByteBuffer out = ByteBuffer.allocate(whole.length + 16).put(whole, 0, HEADER);
    var check = new CRC32C();
    for (int victim = random.nextInt(110); in.hasRemaining(); victim--) {
      byte kind = in.get();
      var payload = new byte[in.getInt()];
      in.position(in.position() + 4).get(payload).getInt();
      if (victim == 0 && random.nextInt(8) == 0) {
        kind = (byte) random.nextInt(9);
      } else if (victim == 0 && (payload.length == 0 || random.nextInt(4) == 0)) {
        payload = Arrays.copyOf(payload, random.nextInt(payload.length + 16));
      } else if (victim == 0) {
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
          payload[random.nextInt(payload.length)] = (byte) random.nextInt(256);
        }
      }
      byte[] head = ByteBuffer.allocate(5).put(kind).putInt(payload.length).array();
      for (byte[] part : List.of(head, payload)) {
        check.update(part);
        out.put(part).putInt((int) check.getValue());
      }
    }
    return Arrays.copyOf(out.array(), out.position());
  }
}
