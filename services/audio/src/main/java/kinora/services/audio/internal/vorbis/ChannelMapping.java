package kinora.services.audio.internal.vorbis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Which floor and residue each channel uses, and how two are coupled. Section 4 of Vorbis I. */
final class ChannelMapping {
  /** For each step of coupling, the channel that holds magnitudes. The other holds angles. */
  private final int[] magnitudes;

  private final int[] submaps;
  private final FloorCurve[] floors;
  private final Residue[] residues;

  ChannelMapping(PacketBits header, int channels, FloorCurve[] allFloors, Residue[] allResidues) {
    header.readIndex(16, 1, "a kind of mapping");
    int submapCount = header.readFlag() ? header.read(4) + 1 : 1;
    magnitudes = new int[header.readFlag() ? header.read(8) + 1 : 0];
    for (int i = 0; i < magnitudes.length; i++) {
      magnitudes[i] = header.read(channels - 1);
      header.require(header.read(channels - 1) != magnitudes[i], "a channel coupled to itself");
    }
    header.require(header.read(2) == 0, "reserved bits set");
    submaps = new int[channels];
    for (int i = 0; i < channels && submapCount > 1; i++) {
      submaps[i] = header.readIndex(4, submapCount, "a submap");
    }
    floors = new FloorCurve[submapCount];
    residues = new Residue[submapCount];
    for (int i = 0; i < submapCount; i++) {
      header.read(8);
      floors[i] = allFloors[header.readIndex(8, allFloors.length, "a floor")];
      residues[i] = allResidues[header.readIndex(8, allResidues.length, "a residue")];
    }
  }

  /** Reads the rest of a packet into the first {@code size} lines of each channel's spectrum. */
  void read(PacketBits bits, VorbisChannel[] channels, int size, float[] scratch) {
    boolean any = false;
    for (int i = 0; i < channels.length; i++) {
      channels[i].hasFloor = floors[submaps[i]].read(bits, channels[i].heights);
      any |= channels[i].hasFloor;
    }
    for (VorbisChannel channel : channels) {
      channel.hasResidue = magnitudes.length > 0 ? any : channel.hasFloor;
      Arrays.fill(channel.spectrum, 0, size, 0);
    }
    for (int submap = 0; submap < residues.length; submap++) {
      List<VorbisChannel> members = new ArrayList<>();
      for (int i = 0; i < channels.length; i++) {
        if (submaps[i] == submap) {
          members.add(channels[i]);
        }
      }
      residues[submap].read(bits, members, size, scratch);
    }
    for (int step = magnitudes.length - 1; step >= 0; step--) {
      uncouple(channels[magnitudes[step]].spectrum, channels[1 - magnitudes[step]].spectrum, size);
    }
    for (int i = 0; i < channels.length; i++) {
      if (channels[i].hasFloor) {
        floors[submaps[i]].apply(channels[i].heights, channels[i].spectrum, size);
      } else {
        Arrays.fill(channels[i].spectrum, 0, size, 0);
      }
    }
  }

  private static void uncouple(float[] magnitudes, float[] angles, int size) {
    for (int i = 0; i < size; i++) {
      float magnitude = magnitudes[i];
      float angle = angles[i];
      if (angle > 0) {
        angles[i] = magnitude > 0 ? magnitude - angle : magnitude + angle;
      } else {
        angles[i] = magnitude;
        magnitudes[i] = magnitude > 0 ? magnitude + angle : magnitude - angle;
      }
    }
  }
}
