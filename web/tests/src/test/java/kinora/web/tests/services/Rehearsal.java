package kinora.web.tests.services;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.engine.api.Bounds;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Node;
import kinora.engine.loop.Game;
import kinora.services.audio.Audio;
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

  /** Returns, for each change in turn, the last two samples and the voices' positions. */
  static String levels() {
    var world = new Rehearsal();
    try (var game =
        Game.of(host -> world)
            .backend("software")
            .service(Audio.loopback(RATE, samples -> world.heard = samples))
            .headless(8, 8)) {
      List<String> line = new ArrayList<>();
      List<Voice> voices = new ArrayList<>();
      for (Runnable change : changes(game.host().service(Audio.class), voices)) {
        change.run();
        game.frameWithoutDrawing(0.05);
        int end = world.heard.length;
        line.add(world.heard[end - 2] + " " + world.heard[end - 1]);
        voices.forEach(voice -> line.add("" + voice.position()));
      }
      return String.join(" ", line);
    }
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
