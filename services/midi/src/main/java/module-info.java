import org.jspecify.annotations.NullMarked;

/**
 * MIDI ports, and MIDI files as timed events.
 *
 * @provides kinora.engine.api.backend.Service
 */
@NullMarked
module kinora.services.midi {
  requires static transitive org.jspecify;
  requires transitive kinora.engine.api;
  requires java.desktop;

  exports kinora.services.midi;

  provides kinora.engine.api.backend.Service with
      kinora.services.midi.internal.port.Ports;
}
