package kinora.web.tests.services;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import kinora.engine.api.Bounds;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;
import kinora.services.audio.Audio;
import kinora.services.audio.AudioScope;
import kinora.services.audio.Bus;
import kinora.services.audio.Music;
import kinora.services.audio.Sound;
import kinora.services.audio.Voice;

/** Plays the same things into a loopback device, on the desktop and in a browser. */
final class Rehearsal implements World {
  private static final int RATE = 48_000;

  private float[] heard = {};

  private Rehearsal() {}

  static Sound level(double value, double seconds) {
    var samples = new float[(int) (seconds * RATE)];
    Arrays.fill(samples, (float) value);
    return Sound.of(RATE, 1, samples);
  }

  private Headless<Rehearsal> start() {
    return Game.of(host -> this)
        .backend("software")
        .service(Audio.loopback(RATE, samples -> heard = samples))
        .headless(8, 8);
  }

  /** Returns, for each change in turn, the last two samples and the voices' positions. */
  static String levels() {
    var world = new Rehearsal();
    try (var game = world.start()) {
      Audio audio = game.host().service(Audio.class);
      List<String> line = new ArrayList<>();
      List<Voice> voices = new ArrayList<>();
      List<Runnable> changes = new ArrayList<>(changes(audio, voices));
      changes.addAll(changesOfPlaceAndTone(audio.child(), voices));
      for (Runnable change : changes) {
        change.run();
        game.frameWithoutDrawing(0.05);
        int end = world.heard.length;
        line.add(world.heard[end - 2] + " " + world.heard[end - 1]);
        voices.forEach(voice -> line.add("" + voice.position()));
      }
      return String.join(" ", line);
    }
  }

  /** Returns the decibels of each fifth of a second, as a burst of noise echoes and dies away. */
  static String echoes() {
    var world = new Rehearsal();
    try (var game = world.start()) {
      Audio audio = game.host().service(Audio.class);
      var random = new Random(1);
      audio.bus(Audio.EFFECTS).setReverb(0.8, 1.5);
      audio.bus(Audio.EFFECTS).setLowPass(2000);
      audio.master().setGain(0.5);
      audio.play(Sound.generate(0.4, t -> random.nextDouble() - 0.5));
      List<String> line = new ArrayList<>();
      for (int i = 0; i < 7; i++) {
        game.frameWithoutDrawing(0.2);
        double power = 0;
        for (float sample : world.heard) {
          power += sample * sample / world.heard.length;
        }
        line.add("" + 10 * Math.log10(power));
      }
      return String.join(" ", line);
    }
  }

  private static List<Runnable> changesOfPlaceAndTone(AudioScope scope, List<Voice> voices) {
    Sound rise = Sound.generate(0.5, t -> t / 2);
    var wave = new float[2 * 4800];
    for (int i = 0; i < wave.length; i++) {
      wave[i] = (float) (0.2 * Math.sin((i % 2 == 0 ? 0.07 : 0.02) * i));
    }
    Bus bus = scope.bus(Audio.EFFECTS);
    return List.of(
        () -> voices.add(scope.play(rise.withLoop(0.11, 0.23)).seek(0.2)),
        () -> voices.get(3).setLocation(Point.at(3, 2)),
        () -> scope.setListener(Point.at(100, 0)),
        () -> scope.setListener(Point.at(5, 0)),
        () -> voices.get(3).setPaused(true).seek(7),
        () -> voices.get(3).setPaused(false),
        () -> voices.get(3).setLooping(false),
        () -> voices.get(3).seek(0.48),
        () -> voices.add(scope.play(Sound.of(RATE, 2, wave).withLoop(0.01, 0.09))),
        () -> bus.setLowPass(700),
        () -> bus.fadeLowPassTo(3000, 0.03),
        () -> scope.master().setLowPass(200),
        () -> scope.master().setLowPass(Bus.NO_LOW_PASS),
        () -> bus.setLowPass(Bus.NO_LOW_PASS),
        () ->
            voices.add(
                scope
                    .play(Music.of(22_050, 1, SoundOrders.Hum::new).withLoop(0.1, 1))
                    .seek(0.18)
                    .setGain(0.1)),
        scope::close);
  }

  private static List<Runnable> changes(Audio audio, List<Voice> voices) {
    var ramp = new float[2 * 22_050];
    for (int i = 0; i < ramp.length; i++) {
      ramp[i] = (i % 2 == 0 ? 0.3f : -0.1f) * i / ramp.length;
    }
    Music steady =
        Music.of(
            32_000,
            2,
            () ->
                block -> {
                  Arrays.fill(block, 0.125f);
                  return block.length;
                });
    return List.of(
        () -> voices.add(audio.play(level(0.02, 0.03)).setLooping(true)),
        () -> voices.get(0).setGain(3).setPan(-0.4),
        () -> voices.add(audio.play(Sound.of(22_050, 2, ramp)).setPan(0.7)),
        () -> voices.get(1).setPitch(2.5),
        () -> voices.get(0).setGain(16),
        () -> audio.bus(Audio.EFFECTS).setGain(2),
        () -> voices.get(0).stop(),
        () -> voices.add(audio.play(steady).fadeIn(0.1)),
        () -> audio.master().setPaused(true),
        () -> audio.master().setPaused(false),
        () -> voices.get(2).setPitch(10).setPan(1),
        () -> voices.get(2).fadeOut(0.08),
        () -> {},
        () -> {});
  }

  @Override
  public void update(double dt, Input input) {}

  @Override
  public Bounds bounds() {
    return Bounds.of(8, 8);
  }

  @Override
  public Node root() {
    return Node.empty();
  }
}
