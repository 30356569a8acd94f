package kinora.services.midi;

import static java.util.Objects.requireNonNull;

import kinora.engine.api.internal.check.Require;

/**
 * A message for one MIDI channel. A note-on of velocity 0 is made a note-off.
 *
 * @param time seconds from the start of its song or the opening of its port
 * @param kind what it says
 * @param channel from 0 to 15; 9 is percussion
 * @param number the note, controller or program, from 0 to 127; 0 for the other kinds
 * @param value the velocity, position or pressure, from 0 to 127; a bend from -8,192 to 8,191
 */
public record MidiEvent(double time, Kind kind, int channel, int number, int value) {
  /** The kinds of channel message, in the order of their status bytes. */
  public enum Kind {
    /** A key came up. */
    NOTE_OFF,
    /** A key went down. */
    NOTE_ON,
    /** The pressure on one key changed. */
    KEY_PRESSURE,
    /** A knob, slider or pedal moved. */
    CONTROL,
    /** Another instrument was chosen. */
    PROGRAM,
    /** The pressure on the whole keyboard changed. */
    CHANNEL_PRESSURE,
    /** The pitch wheel moved. */
    PITCH_BEND
  }

  /** Refuses values out of range. */
  public MidiEvent {
    Require.nonNegative("time", time);
    Require.between("channel", channel, 0, 15);
    Require.between("number", number, 0, 127);
    boolean bend = requireNonNull(kind, "kind") == Kind.PITCH_BEND;
    Require.between("value", value, bend ? -8192 : 0, bend ? 8191 : 127);
    kind = kind == Kind.NOTE_ON && value == 0 ? Kind.NOTE_OFF : kind;
  }

  /** Returns a key going down. Note 60 is middle C. */
  public static MidiEvent noteOn(int channel, int note, int velocity) {
    return new MidiEvent(0, Kind.NOTE_ON, channel, note, velocity);
  }

  /** Returns a key coming up. */
  public static MidiEvent noteOff(int channel, int note) {
    return new MidiEvent(0, Kind.NOTE_OFF, channel, note, 0);
  }

  /** Returns this event at another time. */
  public MidiEvent at(double seconds) {
    return new MidiEvent(seconds, kind, channel, number, value);
  }

  /** Returns the frequency of its note in hertz, with note 69 at 440. */
  public double frequency() {
    return 440 * StrictMath.pow(2, (number - 69) / 12.0);
  }
}
