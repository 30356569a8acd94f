package kinora.web.tests.services;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.engine.api.Host;
import kinora.engine.api.shape.Point;
import kinora.services.audio.Audio;
import kinora.services.audio.Music;
import kinora.services.audio.SampleStream;
import kinora.services.audio.Sound;
import kinora.services.audio.Voice;

/** What the probe can be told to play. */
final class SoundOrders {
  private final Host host;
  private final Audio audio;
  private final List<Voice> loops = new ArrayList<>();
  private int ended;
  private boolean hasClicked;

  SoundOrders(Host host) {
    this.host = host;
    audio = host.service(Audio.class);
  }

  void obey(String order) {
    switch (order) {
      case "wait", "insecure" -> {}
      case "early" -> playEarly();
      case "tone" ->
          audio
              .play(Sound.generate(1, t -> 0.2 * Math.cos(2 * Math.PI * 440 * t)))
              .setPitch(1.5)
              .setGain(2)
              .setPan(0.5)
              .whenEnded(() -> System.out.println("tone ended"));
      case "loops" -> {
        Sound sound = Sound.generate(0.1, t -> 0.5 * Math.cos(2 * Math.PI * 440 * t));
        loops.add(audio.play(sound).setLooping(true).setPan(-1));
        loops.add(audio.play(Music.of(22_050, 1, Hum::new)).setLooping(true).setPan(1));
      }
      case "stall" -> {
        for (long end = System.nanoTime() + 200_000_000; System.nanoTime() < end; ) {}
        System.out.println("stalled");
      }
      case "positions" ->
          System.out.println("at " + loops.get(0).position() + " " + loops.get(1).position());
      case "rehearse" -> System.out.println("rehearsed " + Rehearsal.levels());
      case "echoes" -> System.out.println("echoed " + Rehearsal.echoes());
      case "cave" -> {
        audio.master().setReverb(1, 2);
        audio.master().setLowPass(440);
        Sound tone = Sound.generate(0.1, t -> 0.4 * Math.cos(2 * Math.PI * 440 * t));
        audio.play(tone).setLocation(Point.at(2, 0));
      }
      case "vorbis" -> {
        Sound sound = host.assets().load("tone.ogg", Sound.DECODER);
        System.out.println("decoded " + Arrays.hashCode(sound.samples()));
      }
      default -> throw new IllegalArgumentException(order);
    }
  }

  private void playEarly() {
    audio.play(Rehearsal.level(0.25, 0.1)).setLooping(true);
    for (int i = 0; i < 20; i++) {
      audio.play(Rehearsal.level(0.1, 0.2)).whenEnded(() -> System.out.println("ended " + ++ended));
    }
  }

  void click() {
    if (!hasClicked) {
      hasClicked = true;
      audio.play(Rehearsal.level(0.5, 0.1));
    }
  }

  /** A fifth of a second at 330 Hz, in blocks of an awkward size. */
  static final class Hum implements SampleStream {
    private int done;

    @Override
    public int read(float[] samples) {
      int count = Math.min(1001, 4410 - done);
      for (int i = 0; i < count; i++) {
        samples[i] = (float) (0.5 * Math.cos(2 * Math.PI * 330 * done++ / 22_050));
      }
      return count == 0 ? -1 : count;
    }
  }
}
