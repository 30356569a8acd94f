package kinora.services.audio.internal.vorbis;

import java.util.Arrays;
import kinora.services.audio.internal.recording.SampleLayout;
import org.jspecify.annotations.Nullable;

/** What a stream's first three packets say of how to read the rest. Section 4 of Vorbis I. */
final class VorbisHeaders {
  static final int PACKETS = 3;

  /** For all codebooks together, as a few bytes can ask for terabytes. Encoders use a twentieth. */
  private static final int MOST_CODEBOOK_VALUES = 1 << 22;

  final SampleLayout layout;
  final BlockTransform longBlock;
  private final Mode[] modes;

  /** One way to code a packet. */
  record Mode(BlockTransform block, boolean isLong, ChannelMapping mapping) {}

  VorbisHeaders(OggStream stream) {
    if (stream.count() == 0 || !isHeader(stream.packet(0), 1)) {
      throw new IllegalArgumentException(
          "it is an Ogg file without Vorbis sound; convert it to Ogg Vorbis");
    }
    PacketBits identity = open(stream, 0);
    identity.require(identity.read(32) == 0, "a version other than Vorbis I");
    int channels = identity.read(8);
    int sampleRate = identity.read(32);
    for (int bitRate = 0; bitRate < 3; bitRate++) {
      identity.read(32);
    }
    int shortSize = 1 << identity.read(4);
    int longSize = 1 << identity.read(4);
    identity.require(
        64 <= shortSize && shortSize <= longSize && longSize <= 8192,
        "blocks of " + shortSize + " and " + longSize + " samples");
    identity.require(identity.readFlag(), "no closing bit");
    layout = new SampleLayout(sampleRate, channels);
    var shortBlock = new BlockTransform(shortSize);
    longBlock = new BlockTransform(longSize);
    open(stream, 1);
    modes = readModes(open(stream, 2), channels, shortBlock, longBlock);
  }

  private static PacketBits open(OggStream stream, int index) {
    PacketBits header = stream.packet(Math.min(index, stream.count() - 1));
    header.require(isHeader(header, 2 * index + 1), "a part missing");
    return header;
  }

  private static boolean isHeader(PacketBits packet, int type) {
    boolean matches = packet.read(8) == type;
    for (int i = 0; i < 6 && matches; i++) {
      matches = packet.read(8) == "vorbis".charAt(i);
    }
    return matches;
  }

  private static Mode[] readModes(
      PacketBits header, int channels, BlockTransform shortBlock, BlockTransform longBlock) {
    var books = new Codebook[header.read(8) + 1];
    for (int i = 0, room = MOST_CODEBOOK_VALUES; i < books.length; i++) {
      books[i] = new Codebook(header, room);
      room -= books[i].entries * books[i].dimensions;
    }
    for (int times = header.read(6) + 1; times > 0; times--) {
      header.require(header.read(16) == 0, "reserved bits set");
    }
    var floors = new FloorCurve[header.read(6) + 1];
    Arrays.setAll(floors, i -> new FloorCurve(header, books));
    var residues = new Residue[header.read(6) + 1];
    Arrays.setAll(residues, i -> new Residue(header, books));
    var mappings = new ChannelMapping[header.read(6) + 1];
    Arrays.setAll(mappings, i -> new ChannelMapping(header, channels, floors, residues));
    var modes = new Mode[header.read(6) + 1];
    for (int i = 0; i < modes.length; i++) {
      boolean isLong = header.readFlag();
      header.require(header.read(32) == 0, "reserved bits set");
      ChannelMapping mapping = mappings[header.readIndex(8, mappings.length, "a mapping")];
      modes[i] = new Mode(isLong ? longBlock : shortBlock, isLong, mapping);
    }
    header.require(header.readFlag(), "no closing bit");
    return modes;
  }

  /**
   * Reads the start of a packet, and returns null if it holds no sound and is to be passed over.
   */
  @Nullable Mode readMode(PacketBits packet) {
    boolean isSound = !packet.readFlag();
    int number = packet.read(PacketBits.width(modes.length - 1));
    if (!isSound || number >= modes.length) {
      return null;
    }
    // A long block names the sizes of its neighbours, which reading in order shows anyway.
    packet.read(modes[number].isLong ? 2 : 0);
    return packet.isOverrun() ? null : modes[number];
  }
}
