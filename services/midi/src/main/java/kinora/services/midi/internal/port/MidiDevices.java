package kinora.services.midi.internal.port;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.sound.midi.MidiDevice;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.MidiUnavailableException;
import javax.sound.midi.Sequencer;
import javax.sound.midi.Synthesizer;

/** The system's MIDI devices. Any call may wait for a driver, so all come from the MIDI thread. */
final class MidiDevices {
  private MidiDevices() {}

  /** Returns the ports of one direction, with real ones before the JDK's synthesizer. */
  static List<MidiDevice> list(boolean inputs) {
    List<MidiDevice> devices = new ArrayList<>();
    for (MidiDevice.Info info : MidiSystem.getMidiDeviceInfo()) {
      try {
        MidiDevice device = MidiSystem.getMidiDevice(info);
        int ends = inputs ? device.getMaxTransmitters() : device.getMaxReceivers();
        if (ends != 0 && !(device instanceof Sequencer)) {
          devices.add(device);
        }
      } catch (MidiUnavailableException | IllegalArgumentException e) {
        // It was unplugged after it was listed.
      }
    }
    devices.sort(Comparator.comparing(device -> device instanceof Synthesizer));
    return devices;
  }

  static boolean isPresent(MidiDevice device) {
    return device.isOpen()
        && Stream.of(MidiSystem.getMidiDeviceInfo())
            .anyMatch(info -> info.getName().equals(name(device)));
  }

  static String name(MidiDevice device) {
    return device.getDeviceInfo().getName();
  }

  /** Closes a device once nothing in this process uses it. */
  static void closeIfIdle(MidiDevice device) {
    if (device.getTransmitters().isEmpty() && device.getReceivers().isEmpty()) {
      device.close();
    }
  }
}
