package kinora.examples.survivors.sound;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import kinora.engine.app.Context;
import kinora.engine.app.mode.Time;
import kinora.engine.app.ui.Cue;
import kinora.engine.core.random.Rng;
import kinora.examples.survivors.arena.Happening;
import kinora.services.audio.Audio;

/** The sound effects. Each has a least gap, so that a hundred kills at once are one sound. */
public final class Sounds {
  /** The sounds that scenes ask for by name. */
  public enum Jingle {
    LEVEL_UP,
    VICTORY,
    RUMBLE,
    FLARE
  }

  private static final double LEAST_GAP = 0.06;

  private final Audio audio;
  private final Time time;
  private final Rng rng = Rng.seeded(1);
  private final IdentityHashMap<Synth, Double> lastPlayed = new IdentityHashMap<>();
  private final List<Synth> all = new ArrayList<>();
  private final Synth bolt = glide(Synth.Timbre.SQUARE, 0.09, 1100, 300, 0.06);
  private final Synth nova = glide(Synth.Timbre.SINE, 0.45, 240, 40, 0.45);
  private final Synth zap = glide(Synth.Timbre.HISS, 0.18, 1500, 200, 0.4);
  private final Synth beam = glide(Synth.Timbre.SAW, 0.3, 900, 110, 0.16);
  private final Synth whoosh = glide(Synth.Timbre.NOISE, 0.25, 80, 900, 0.4);
  private final Synth pop = glide(Synth.Timbre.NOISE, 0.1, 420, 60, 0.2);
  private final Synth thud = glide(Synth.Timbre.NOISE, 0.28, 120, 25, 0.5);
  private final Synth hurt = glide(Synth.Timbre.SAW, 0.3, 210, 45, 0.55);
  private final Synth gem = glide(Synth.Timbre.SINE, 0.09, 880, 900, 0.13);
  private final Synth tick = glide(Synth.Timbre.SINE, 0.05, 700, 700, 0.18);
  private final Synth boom =
      blank(1.3)
          .note(Synth.Timbre.NOISE, 0, 1.3, 140, 12, 0.7)
          .note(Synth.Timbre.SINE, 0, 0.9, 90, 28, 0.45);
  private final Synth prize = blank(0.5).arpeggio(Synth.Timbre.SINE, 0.05, 0.2, 81, 84, 88, 93);
  private final Synth levelUp =
      blank(0.7).arpeggio(Synth.Timbre.SQUARE, 0.07, 0.12, 69, 72, 76, 81, 88);
  private final Synth alarm = blank(1.6).arpeggio(Synth.Timbre.SAW, 0.22, 0.22, 45, 52, 45, 57);
  private final Synth fanfare =
      blank(1.8).arpeggio(Synth.Timbre.SQUARE, 0.15, 0.14, 69, 73, 76, 81, 76, 81, 85, 88);
  private int streak;

  public Sounds(Audio audio, Time time) {
    this.audio = audio;
    this.time = time;
  }

  /** Synthesises one more sound ahead of its first use, if any is left. */
  public void prepare() {
    for (Synth sound : all) {
      if (sound.advance()) {
        return;
      }
    }
  }

  /** Gives sound to a scene's widgets and happenings. */
  public void listenTo(Context context) {
    context.ui().onCue(cue -> play(tick, cue == Cue.ACCEPT ? 1.5 : 1));
    context.events().on(Happening.class, this::answer);
  }

  public void play(Jingle jingle) {
    play(
        switch (jingle) {
          case LEVEL_UP -> levelUp;
          case VICTORY -> fanfare;
          case RUMBLE -> boom;
          case FLARE -> prize;
        },
        1);
  }

  private void answer(Happening happening) {
    if (happening instanceof Happening.Fired fired) {
      vary(
          switch (fired.weapon()) {
            case NOVA -> nova;
            case ARC -> zap;
            case LANCE -> beam;
            default -> bolt;
          });
    } else if (happening instanceof Happening.Killed killed) {
      vary(killed.type().radius() > 30 ? boom : pop);
    } else if (happening instanceof Happening.Collected collected) {
      switch (collected.kind()) {
        case GEM -> chime();
        case BOMB -> vary(boom);
        case HEART, MAGNET, CHEST -> play(prize, 1);
      }
    } else if (happening instanceof Happening.Burst) {
      vary(thud);
    } else if (happening instanceof Happening.Dashed) {
      vary(whoosh);
    } else if (happening instanceof Happening.Hurt) {
      vary(hurt);
    } else if (happening instanceof Happening.Died) {
      play(boom, 0.6);
    } else if (happening instanceof Happening.WaveBegan) {
      play(alarm, 1);
    }
  }

  /** Gems that come in quick succession climb a pentatonic scale. */
  private void chime() {
    int[] scale = {0, 3, 5, 7, 10, 12, 15, 17, 19};
    streak = since(gem) > 0.5 ? 0 : streak;
    if (since(gem) >= LEAST_GAP) {
      play(gem, Math.pow(2, scale[streak] / 12.0));
      streak = streak + 1 < scale.length ? streak + 1 : 4;
    }
  }

  private void vary(Synth sound) {
    play(sound, rng.nextDouble(0.88, 1.12));
  }

  private void play(Synth sound, double pitch) {
    if (since(sound) >= LEAST_GAP) {
      lastPlayed.put(sound, time.real());
      audio.play(sound.sound()).setPitch(pitch);
    }
  }

  private double since(Synth sound) {
    return time.real() - lastPlayed.getOrDefault(sound, -1.0);
  }

  private Synth glide(Synth.Timbre timbre, double seconds, double from, double to, double gain) {
    return blank(seconds).note(timbre, 0, seconds, from, to, gain);
  }

  private Synth blank(double seconds) {
    var synth = new Synth(seconds);
    all.add(synth);
    return synth;
  }
}
