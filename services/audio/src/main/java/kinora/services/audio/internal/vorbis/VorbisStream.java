package kinora.services.audio.internal.vorbis;

import java.util.Arrays;
import kinora.services.audio.SampleStream;
import org.jspecify.annotations.Nullable;

/** One reading of an Ogg Vorbis stream, a packet at a time. */
final class VorbisStream implements SampleStream {
  private final OggStream stream;
  private final VorbisHeaders headers;
  private final VorbisChannel[] channels;
  private final float[] scratch;
  private final float[] decoded;
  private int decodedStart;
  private int decodedEnd;
  private int nextPacket = VorbisHeaders.PACKETS;
  private @Nullable BlockTransform lastBlock;
  private long toSkip;
  private long toGive;

  /** Gives so many samples, after passing over some. */
  VorbisStream(OggStream stream, VorbisHeaders headers, long toSkip, long toGive) {
    this.stream = stream;
    this.headers = headers;
    this.toSkip = toSkip;
    this.toGive = toGive;
    int mostLines = headers.longBlock.lines;
    channels = new VorbisChannel[headers.layout.channels()];
    Arrays.setAll(channels, i -> new VorbisChannel(mostLines));
    scratch = new float[channels.length * mostLines];
    decoded = new float[channels.length * mostLines];
  }

  @Override
  public long skip(long samples) {
    long count = Math.min(samples, toGive);
    toSkip += count;
    toGive -= count;
    return count;
  }

  @Override
  public int read(float[] samples) {
    if (toGive == 0) {
      return -1;
    }
    int wanted = (int) Math.min(toGive, samples.length - samples.length % channels.length);
    for (int done = 0; done < wanted; ) {
      if (decodedStart == decodedEnd) {
        decode(stream.packet(nextPacket++));
      }
      int count = Math.min(wanted - done, decodedEnd - decodedStart);
      System.arraycopy(decoded, decodedStart, samples, done, count);
      decodedStart += count;
      done += count;
    }
    toGive -= wanted;
    return wanted;
  }

  private void decode(PacketBits packet) {
    VorbisHeaders.Mode mode = headers.readMode(packet);
    if (mode == null) {
      return;
    }
    BlockTransform block = mode.block();
    BlockTransform last = lastBlock == null ? block : lastBlock;
    // A block is heard in its own samples and the next block's, so far from those none is needed.
    if (toSkip < 2L * decoded.length) {
      mode.mapping().read(packet, channels, block.lines, scratch);
      for (int i = 0; i < channels.length; i++) {
        channels[i].synthesize(last, block, scratch, decoded, i, channels.length);
      }
    }
    // The first block only leads into the second.
    decodedEnd = lastBlock == null ? 0 : (last.lines + block.lines) / 2 * channels.length;
    decodedStart = (int) Math.min(toSkip, decodedEnd);
    toSkip -= decodedStart;
    lastBlock = block;
  }
}
