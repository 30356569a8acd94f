package kinora.examples.cards;

import static kinora.engine.app.ui.Strings.arg;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import kinora.engine.api.Bounds;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.Box;
import kinora.engine.app.ui.Button;
import kinora.engine.app.ui.Cue;
import kinora.engine.app.ui.Dropdown;
import kinora.engine.app.ui.Label;
import kinora.engine.app.ui.Strings;
import kinora.engine.app.ui.Theme;
import kinora.engine.app.ui.Ui;
import kinora.engine.ecs.draw.Opacity;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.projection.Tween;
import kinora.examples.cards.Battle.Copy;
import kinora.examples.chiptune.Synth;
import kinora.services.audio.Audio;
import kinora.services.audio.Sound;

/** The one scene: a bar of buttons, the fighters, and the hand. */
final class Table implements Scene {
  private static final Map<String, String> LANGUAGES =
      Map.of("en", "English", "ru", "Русский", "ar", "العربية");
  private static final Tween NOTICE = Tween.of(0.12).to(Transform.SCALE, 1.05);
  private static final Tween FLINCH = Tween.of(0.3).by(Transform.X, 14, -10, 6, 0);
  private static final Tween LUNGE = Tween.of(0.35).by(Transform.X, -50, 0);
  private static final Tween SWELL = Tween.of(0.3).by(Transform.SCALE, 0.1, 0);
  private static final Tween APPEAR = Tween.of(0.3).to(Opacity.VALUE, 1);
  private static final Tween FALL = Tween.of(0.4).to(Opacity.VALUE, 0);

  final Battle battle;

  private final Context context;
  private final Settings settings;
  private final Strings strings;
  private final Ui ui;
  private final Faces faces;
  private final Popups popups;
  private final Hand hand;
  private final Box news = Box.stack();

  Table(Context context, Settings settings) {
    this.context = context;
    this.settings = settings;
    strings = settings.strings;
    battle = new Battle(settings.rng);
    ui = context.ui();
    faces = new Faces(context.assets(), strings);
    popups = new Popups(ui, settings, faces);
    hand = new Hand(battle, faces, card -> tell(card.isAttack() ? "aim" : "use", card));

    Sound tick = Synth.glide(660, 880, 0.04);
    ui.onCue(cue -> sound(tick, cue));
    ui.setStrings(strings);
    ui.setTheme(context.assets().load("theme.toml", Theme.DECODER));
    ui.show(Box.column(topBar(), arena().grow(), turnBar(), hand.fan).gap(4).grow());
    tell(strings.text("news.start"));
  }

  @Override
  public void update(double dt, Intents intents) {
    boolean dealt = hand.arrange();
    if (dealt && !ui.hasPopup()) {
      ui.focus(
          battle.hand.stream().filter(battle::canPlay).findFirst().map(Hand::id).orElse("end"));
    }
  }

  @Override
  public Node overlay() {
    Bounds visible = context.host().visibleBounds();
    Rect view = Rect.centered(Point.ORIGIN, visible.width(), visible.height());
    return Node.fill(
        view,
        Gradient.linear(
            Point.at(0, view.maxY()),
            Point.at(0, view.minY()),
            Color.rgb(0x140E1F),
            Color.rgb(0x3A1F33),
            Color.rgb(0x7A3428),
            Color.rgb(0x1A1016)));
  }

  private Box topBar() {
    return Box.row(
        Button.of(strings.text("deck", arg("n", battle.deck.size())), () -> popups.openDeck(battle))
            .id("deck"),
        Box.spacer(),
        Button.of(strings.text("settings"), popups::openSettings).id("settings"),
        Dropdown.of(List.of("en", "ru", "ar"), strings.language())
            .format(tag -> LANGUAGES.getOrDefault(tag, tag))
            .onChange(strings::setLanguage)
            .width(190)
            .id("language"));
  }

  private Box arena() {
    Fighter hero = battle.hero;
    Supplier<String> guard = strings.text("status.hero", arg("block", () -> hero.block));
    Box arena =
        Box.row(
            Box.spacer(),
            faces
                .fighter(hero, settings.heroName(), guard)
                .tooltip(strings.text("hero.tip", arg("name", settings.heroName())))
                .whenHighlighted(NOTICE)
                .onDrop(Hand.Skill.class, skill -> play(skill.copy(), hero)),
            Box.spacer());
    for (Fighter foe : battle.foes) {
      Object[] threat = {arg("attack", () -> foe.attack), arg("burn", () -> foe.burn)};
      arena.add(
          faces
              .fighter(foe, strings.text("foe." + foe.kind), strings.text("status.foe", threat))
              .tooltip(strings.text("foe.tip", threat))
              .whenHighlighted(NOTICE)
              .enabledWhen(foe::isAlive)
              .onDrop(Hand.Attack.class, attack -> play(attack.copy(), foe)));
    }
    return arena.add(Box.spacer()).gap(4);
  }

  private Box turnBar() {
    return Box.row(
        faces
            .orb(strings.text("number", arg("n", () -> battle.energy)), 60)
            .tooltip(
                strings.text("energy", arg("n", () -> battle.energy), arg("most", Battle.ENERGY)))
            .id("energy"),
        news.grow(),
        Button.of(strings.text("end"), this::endTurn).primary().at(Anchor.CENTER).id("end"));
  }

  private void play(Copy copy, Fighter target) {
    battle.play(copy, target);
    widgetOf(target).play(copy.card().isAttack() ? FLINCH : SWELL);
    tell("played", copy.card());
    takeStock();
  }

  private void endTurn() {
    int lost = battle.endTurn();
    battle.foes.stream().filter(Fighter::isAlive).forEach(foe -> widgetOf(foe).play(LUNGE));
    widgetOf(battle.hero).play(FLINCH.delay(0.15));
    tell(strings.text("news.turn", arg("turn", battle.turn), arg("lost", lost)));
    takeStock();
  }

  private void takeStock() {
    battle.foes.stream().filter(foe -> !foe.isAlive()).forEach(foe -> widgetOf(foe).play(FALL));
    if (battle.isWon() || !battle.hero.isAlive()) {
      popups.openResult(battle, () -> context.scenes().replace(next -> new Table(next, settings)));
    }
  }

  private void tell(String what, Card card) {
    tell(
        strings.text(
            "news." + what,
            arg("name", settings.heroName()),
            arg("card", strings.text(card.key("name")))));
  }

  private void tell(Supplier<String> words) {
    Label line = Label.of(words).align(Text.Align.CENTER).faded(0).id("news");
    line.play(APPEAR);
    news.clear();
    news.add(line);
  }

  private Box widgetOf(Fighter fighter) {
    return ui.get(fighter.kind, Box.class);
  }

  private void sound(Sound tick, Cue cue) {
    if (settings.sound) {
      context.service(Audio.class).play(tick).setGain(0.3).setPitch(cue == Cue.ACCEPT ? 1.5 : 1);
    }
  }
}
