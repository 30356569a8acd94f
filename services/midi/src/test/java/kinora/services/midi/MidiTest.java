package kinora.services.midi;

import static kinora.services.midi.MidiEvent.noteOff;
import static kinora.services.midi.MidiEvent.noteOn;
import static kinora.services.midi.SequencerPort.SEQUENCER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import javax.sound.midi.MetaMessage;
import javax.sound.midi.MidiMessage;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import javax.sound.midi.ShortMessage;
import javax.sound.midi.Track;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetScope;
import kinora.engine.api.Bounds;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Node;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;
import kinora.services.midi.MidiEvent.Kind;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MidiTest {
  private static final MidiEvent BEND = new MidiEvent(0, Kind.PITCH_BEND, 2, 0, -8191);

  @TempDir Path folder;
  private final List<MidiEvent> heard = new ArrayList<>();

  private record Blank() implements World {
    @Override
    public Bounds bounds() {
      return Bounds.of(8, 8);
    }

    @Override
    public void update(double dt, Input input) {}

    @Override
    public Node root() {
      return Node.empty();
    }
  }

  /**
   * Initialises the port before a game starts its MIDI thread. That thread would wait for the class
   * while it holds the JDK's provider lock, which the class's initialiser needs.
   */
  @BeforeAll
  static void thePortStartsClosed() {
    assertFalse(SEQUENCER.isOpen());
  }

  private Game<Blank> game(Consumer<Midi> setUp) {
    return Game.of(
        host -> {
          setUp.accept(host.service(Midi.class));
          return new Blank();
        });
  }

  private static void runUntil(Headless<?> game, BooleanSupplier done) throws InterruptedException {
    for (int i = 0; i < 6000 && !done.getAsBoolean(); i++) {
      Thread.sleep(10);
      game.frameWithoutDrawing(0.01);
    }
    assertTrue(done.getAsBoolean());
  }

  private static void add(Track track, long tick, MidiMessage message) {
    track.add(new javax.sound.midi.MidiEvent(message, tick));
  }

  /** A note of one beat at 120 a minute, and a bend one beat later at 240. */
  private static Sequence sequence() throws Exception {
    var sequence = new Sequence(Sequence.PPQ, 96, 2);
    add(sequence.getTracks()[0], 96, new MetaMessage(0x51, new byte[] {3, -48, -112}, 3));
    add(sequence.getTracks()[1], 0, new ShortMessage(0x91, 60, 100));
    add(sequence.getTracks()[1], 96, new ShortMessage(0x91, 60, 0));
    add(sequence.getTracks()[1], 192, new ShortMessage(0xE2, 1, 0));
    return sequence;
  }

  @Test
  void aSequenceArrivesThroughARealTransmitterAndAgainInAReplay() throws Exception {
    Game<Blank> listening = game(midi -> midi.listen("Test", heard::add));
    Path recording = folder.resolve("run");
    try (var game = listening.recordTo(recording).headless(8, 8)) {
      runUntil(
          game, () -> SEQUENCER.getTransmitters().stream().anyMatch(t -> t.getReceiver() != null));
      SEQUENCER.setSequence(sequence());
      SEQUENCER.setTempoFactor(10);
      SEQUENCER.start();
      runUntil(game, () -> heard.stream().anyMatch(event -> event.at(0).equals(BEND)));
    }
    assertEquals(
        List.of(noteOn(1, 60, 100), noteOff(1, 60), BEND),
        heard.stream().limit(3).map(event -> event.at(0)).toList());
    assertFalse(SEQUENCER.isOpen());
    List<MidiEvent> live = List.copyOf(heard);
    heard.clear();
    try (var replay = game(midi -> midi.listen("Test", heard::add)).replay(recording)) {
      replay.playToEnd();
    }
    assertEquals(live, heard);
  }

  @Test
  void anOutputSendsAndLetsItsNotesUpOnClosing() throws Exception {
    var recorded = new Sequence(Sequence.PPQ, 96, 1);
    Track track = recorded.getTracks()[0];
    SEQUENCER.open();
    SEQUENCER.setSequence(recorded);
    SEQUENCER.recordEnable(track, -1);
    SEQUENCER.startRecording();
    try (var game = game(midi -> {}).headless(8, 8)) {
      Midi midi = game.host().service(Midi.class);
      List<String> names = new ArrayList<>();
      midi.listOutputs(names::addAll);
      runUntil(game, () -> names.contains("Test port"));
      Midi.Output output = midi.output("Test port");
      output.send(noteOn(0, 64, 90));
      output.send(BEND);
    }
    assertEquals(
        List.of("90405a", "e20100", "804000"),
        IntStream.range(0, 3)
            .mapToObj(i -> HexFormat.of().formatHex(track.get(i).getMessage().getMessage()))
            .toList());
  }

  @Test
  void aPortWorksWheneverItIsPluggedIn() throws Exception {
    BooleanSupplier listening =
        () -> SEQUENCER.getTransmitters().stream().anyMatch(t -> t.getReceiver() != null);
    SequencerPort.pluggedIn = false;
    try (var game = game(midi -> midi.listen("Test", heard::add)).headless(8, 8)) {
      List<List<String>> listed = new ArrayList<>();
      game.host().service(Midi.class).listInputs(listed::add);
      runUntil(game, () -> !listed.isEmpty());
      for (boolean plugged : new boolean[] {true, false, true}) {
        assertEquals(!plugged, listening.getAsBoolean());
        SequencerPort.pluggedIn = plugged;
        runUntil(game, () -> listening.getAsBoolean() == plugged);
      }
    } finally {
      SequencerPort.pluggedIn = true;
    }
  }

  @Test
  void aMissingPortIsNamedOnceAndTheGameRuns() {
    List<String> said = new CopyOnWriteArrayList<>();
    Logger log = Logger.getLogger("kinora.midi");
    log.setFilter(record -> !said.add(record.getMessage()));
    try (var game = game(midi -> {}).headless(8, 8)) {
      for (int i = 0; i < 3; i++) {
        game.host().service(Midi.class).output("Theremin").send(noteOn(0, 60, 1));
        game.frames(1);
      }
    } finally {
      log.setFilter(null);
    }
    assertEquals(1, said.size());
    assertTrue(said.get(0).startsWith("There is no MIDI output 'Theremin'"), said.get(0));
  }

  @Test
  void aFileFollowsItsTempoAndNoPartOfOnePassesForTheWhole() throws Exception {
    Path file = folder.resolve("a.mid");
    MidiSystem.write(sequence(), 1, file.toFile());
    byte[] whole = Files.readAllBytes(file);
    try (AssetScope assets = Assets.open(AssetSource.folder(folder))) {
      for (int length = 0; length < whole.length; length++) {
        Files.write(folder.resolve("cut.mid"), Arrays.copyOf(whole, length));
        assertThrows(
            AssetException.class, () -> assets.load("cut.mid", Song.DECODER), length + " bytes");
      }
      assertEquals(
          List.of(noteOn(1, 60, 100), noteOff(1, 60).at(0.5), BEND.at(0.75)),
          assets.load("a.mid", Song.DECODER).events());
    }
  }

  @Test
  void aSongPlaysByTheFramesAndLeavesNoNoteDown() {
    MidiEvent on = noteOn(0, 60, 9).at(0.5);
    Song song = Song.of(List.of(on, BEND), 1);
    try (var game = game(midi -> {}).headless(8, 8)) {
      SongPlayer player = game.host().service(Midi.class).play(song, heard::add).setLooping(true);
      game.frame(0.25);
      assertEquals(List.of(BEND), heard);
      player.setSpeed(2);
      game.frame(0.125);
      assertEquals(List.of(BEND, on), heard);
      heard.clear();
      game.frame(0.25);
      assertEquals(List.of(noteOff(0, 60).at(1), BEND), heard);
      heard.clear();
      player.setLooping(false).seek(0.75);
      game.frame(0.25);
      assertEquals(List.of(BEND), heard);
      assertTrue(player.hasEnded());
    }
  }
}
