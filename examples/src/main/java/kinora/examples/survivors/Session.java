package kinora.examples.survivors;

import kinora.engine.api.Host;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Node;
import kinora.engine.app.Context;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.app.save.Saves;
import kinora.engine.app.ui.Ui;
import kinora.engine.core.random.Rng;
import kinora.examples.survivors.arena.Run;
import kinora.examples.survivors.arena.SavedRun;
import kinora.examples.survivors.data.Rules;
import kinora.examples.survivors.data.Scripting;
import kinora.examples.survivors.screens.Screens;
import kinora.examples.survivors.screens.Settings;
import kinora.examples.survivors.sound.Sounds;
import kinora.examples.survivors.sound.Soundtrack;
import kinora.examples.survivors.view.Art;
import kinora.services.audio.Audio;
import kinora.services.lua.Lua;

/** What outlives the scenes: the art, the sound, the settings and the saves. */
final class Session {
  static final SaveSlot<SavedRun> RUN = SaveSlot.of("run", SavedRun.class);
  private static final SaveSlot<Settings> SETTINGS = SaveSlot.of("settings", Settings.class);
  private static final SaveSlot<Best> BEST = SaveSlot.of("best", Best.class);
  private static final Effect BLOOM = Effect.bloom(13, 0.42, 1.7);

  final Rules plainRules;
  final Art art;
  final Sounds sounds;
  final Soundtrack music;
  final boolean autoplay;
  private final Host host;
  private final Saves saves;
  private final Audio audio;
  private final Rng seeds;
  private Settings settings;
  private Best best;

  Session(Context context, boolean autoplay) {
    this.autoplay = autoplay;
    host = context.host();
    saves = context.saves();
    audio = host.service(Audio.class);
    seeds = Rng.seeded(host.seed());
    plainRules = Rules.load(host.assets());
    art = new Art(host, plainRules);
    sounds = new Sounds(audio, context.time());
    music = new Soundtrack(audio);
    settings = saves.load(SETTINGS).orElse(Settings.DEFAULT);
    best = saves.load(BEST).orElse(Best.NONE);
    setVolumes();
  }

  /** Gives a new scene the game's theme and sounds. */
  void dress(Context context) {
    context.ui().setTheme(Screens.THEME);
    context.time().setScale(1);
    sounds.listenTo(context);
    context.realTimers().every(0.02, this::prepare);
  }

  /** Art and sound are made a little at a time, so that the first frame does not wait for them. */
  private void prepare() {
    art.prepare();
    if (!music.prepare()) {
      sounds.prepare();
    }
  }

  Rules rules(boolean overdrive) {
    return Scripting.apply(plainRules, host.service(Lua.class), overdrive);
  }

  long nextSeed() {
    return seeds.nextLong();
  }

  Settings settings() {
    return settings;
  }

  void change(Settings changed) {
    settings = changed;
    saves.save(SETTINGS, changed);
    setVolumes();
  }

  Best best() {
    return best;
  }

  void record(Run run) {
    best = best.after(run);
    saves.save(BEST, best);
  }

  void openSettings(Ui ui) {
    ui.open(settings.panel(this::change, ui::close));
  }

  Node bloom(Node view) {
    return settings.bloom() ? view.withEffect(BLOOM) : view;
  }

  /** Returns how long the bot lingers on a screen: not at all when nobody is watching. */
  double patience(double seconds) {
    return host.isHeadless() ? 0 : seconds;
  }

  private void setVolumes() {
    audio.bus(Audio.MUSIC).setGain(settings.music());
    audio.bus(Audio.EFFECTS).setGain(settings.effects());
  }
}
