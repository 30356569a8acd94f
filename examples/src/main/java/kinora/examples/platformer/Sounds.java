package kinora.examples.platformer;

import kinora.examples.chiptune.Synth;
import kinora.services.audio.Audio;
import kinora.services.audio.Sound;

/** What the fox's doings sound like. */
final class Sounds {
  private final Sound jump = Synth.glide(260, 620, 0.16);
  private final Sound land = Synth.noise(0.03, 0.1);
  private final Sound splash = Synth.noise(0.3, 0.5);
  private final Sound gem = Synth.tune(988, 0.06, 0, 5);
  private final Sound spring = Synth.glide(140, 900, 0.35);
  private final Sound lantern = Synth.tune(523, 0.1, 0, 7);
  private final Sound flag = Synth.tune(523, 0.13, 0, 4, 7, 12, 7, 12);
  private final Audio audio;

  Sounds(Audio audio) {
    this.audio = audio;
  }

  void jump() {
    audio.play(jump);
  }

  void land(double force) {
    audio.play(land).setGain(force);
  }

  void splash() {
    audio.play(splash);
  }

  void touch(Thing.Type type) {
    audio.play(
        switch (type) {
          case GEM -> gem;
          case SPRING -> spring;
          case LANTERN -> lantern;
          case FLAG -> flag;
        });
  }
}
