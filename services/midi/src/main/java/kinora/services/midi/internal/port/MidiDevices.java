package kinora.services.midi.internal.port;

import static java.lang.System.Logger.Level.WARNING;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.sound.midi.MidiDevice;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.MidiUnavailableException;
import javax.sound.midi.Sequencer;
import javax.sound.midi.Synthesizer;
import org.jspecify.annotations.Nullable;

/** The system's MIDI devices. Any call may wait for a driver, so all come from the MIDI thread. */
final class MidiDevices {
  private final Set<String> said = new HashSet<>();

  @FunctionalInterface
  interface Opener<T> {
    T open(MidiDevice device) throws MidiUnavailableException;
  }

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

  /** Returns an end of a port, or says once why there is none. */
  <T> @Nullable T open(boolean input, String name, Opener<T> opener) {
    String port =
        "MIDI " + (input ? "input" : "output") + (name.isEmpty() ? "" : " '" + name + "'");
    List<MidiDevice> devices = list(input);
    Optional<MidiDevice> found =
        devices.stream()
            .filter(device -> name(device).contains(name))
            .min(Comparator.comparing(device -> !name(device).equals(name)));
    if (found.isEmpty()) {
      List<String> names = devices.stream().map(MidiDevices::name).toList();
      say("There is no " + port + (names.isEmpty() ? "." : "; there are " + names));
      return null;
    }
    try {
      return opener.open(found.get());
    } catch (MidiUnavailableException | RuntimeException e) {
      say("The " + port + " cannot be opened: " + e.getMessage());
      return null;
    }
  }

  private void say(String message) {
    if (said.add(message)) {
      System.getLogger("kinora.midi").log(WARNING, message);
    }
  }

  /** Closes a device once nothing in this process uses it. */
  static void closeIfIdle(MidiDevice device) {
    if (device.getTransmitters().isEmpty() && device.getReceivers().isEmpty()) {
      device.close();
    }
  }
}
