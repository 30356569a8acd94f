package kinora.services.midi;

import java.lang.reflect.Proxy;
import javax.sound.midi.MidiDevice;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.MidiUnavailableException;
import javax.sound.midi.Sequencer;
import javax.sound.midi.spi.MidiDeviceProvider;

/** Lists one of the JDK's sequencers as a port, which transmits what it plays and records. */
public final class SequencerPort extends MidiDeviceProvider {
  static final Sequencer SEQUENCER;
  private static final MidiDevice.Info INFO = new MidiDevice.Info("Test port", "", "", "") {};
  static volatile boolean pluggedIn;

  static {
    try {
      SEQUENCER = MidiSystem.getSequencer(false);
      pluggedIn = true;
    } catch (MidiUnavailableException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public MidiDevice.Info[] getDeviceInfo() {
    return pluggedIn ? new MidiDevice.Info[] {INFO} : new MidiDevice.Info[0];
  }

  @Override
  public MidiDevice getDevice(MidiDevice.Info info) {
    return (MidiDevice)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {MidiDevice.class},
            (proxy, method, args) ->
                method.getName().equals("getDeviceInfo") ? INFO : method.invoke(SEQUENCER, args));
  }
}
