package kinora.examples.survivors.screens;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.Box;
import kinora.engine.app.ui.Button;
import kinora.engine.app.ui.Label;
import kinora.engine.app.ui.Picture;
import kinora.engine.app.ui.Theme;
import kinora.engine.app.ui.Widget;
import kinora.examples.survivors.arena.Run;
import kinora.examples.survivors.data.Gear;
import kinora.examples.survivors.data.Upgrade;
import kinora.examples.survivors.view.Icons;
import kinora.examples.survivors.view.Neon;

/** The screens that lie over a run. */
public final class Screens {
  public static final Theme THEME =
      Theme.dark()
          .withAccent(Neon.CYAN)
          .withColors(Color.rgb(0x0C0D24), Neon.TEXT)
          .withRadius(8)
          .withTextSize(19);

  private Screens() {}

  public static Widget<?> levelUp(Run run, Consumer<Upgrade> choose) {
    Box cards = Box.row().gap(26);
    List<Upgrade> dealt = run.cards();
    for (int i = 0; i < dealt.size(); i++) {
      Upgrade card = dealt.get(i);
      Gear gear = run.rules().gear(card);
      int level = run.build().level(card) + 1;
      cards.add(new Card(card, gear, level, i + 1, () -> choose.accept(card)).id("card " + i));
    }
    return Box.column(
            Label.of("Level up").title().color(Neon.MINT),
            cards.at(Anchor.CENTER),
            centred("Click one, press its number, or use the arrows and Enter").note())
        .gap(22);
  }

  /** It has nothing to focus, so that Tab stays the game's and closes it. */
  public static Widget<?> inventory(Run run, Runnable close) {
    Box weapons = Box.column(Label.of("WEAPONS").note()).grow();
    Box perks = Box.column(Label.of("PERKS").note()).grow();
    for (Upgrade upgrade : Upgrade.values()) {
      (run.rules().gear(upgrade) instanceof Gear.Weapon ? weapons : perks).add(item(run, upgrade));
    }
    return Box.panel(
            Label.of("Inventory").heading(),
            Box.row(weapons, perks).gap(48),
            centred("Tab, I or Esc to close").note())
        .gap(18)
        .width(880)
        .onBack(close);
  }

  public static Widget<?> paused(Runnable resume, Runnable settings, Runnable leave) {
    return Box.panel(
            centred("Paused").heading(),
            Button.of("Resume", resume).primary().id("resume"),
            Button.of("Settings", settings).id("settings"),
            Button.of("Save and leave", leave).id("leave"))
        .width(380)
        .onBack(resume);
  }

  /** Returns the result of a run. Its buttons wait, so that a late dash does not dismiss it. */
  public static Widget<?> ending(Run run, BooleanSupplier ready, Runnable again, Runnable leave) {
    Box weapons = Box.row().gap(22);
    for (Upgrade upgrade : run.build().owned()) {
      if (run.rules().gear(upgrade) instanceof Gear.Weapon weapon) {
        weapons.add(
            Box.column(
                    icon(upgrade, weapon.color()),
                    centred(Neon.number(run.build().dealt(upgrade))).note())
                .gap(4));
      }
    }
    return Box.column(
            Label.of(run.isWon() ? "Dawn breaks" : "The light goes out")
                .title()
                .color(run.isWon() ? Neon.GOLD : Neon.PINK),
            Box.panel(
                    Box.row(
                        figure("SURVIVED", Neon.clock(run.time())),
                        figure("LEVEL", Neon.number(run.build().level())),
                        figure("DESTROYED", Neon.number(run.kills()))),
                    weapons.at(Anchor.CENTER),
                    Box.row(
                            Button.of("Play again", again).primary().id("again").grow(),
                            Button.of("Title", leave).id("leave").grow())
                        .enabledWhen(ready))
                .gap(26)
                .width(600)
                .at(Anchor.CENTER))
        .gap(24);
  }

  public static Label centred(String words) {
    return Label.of(words).align(Text.Align.CENTER);
  }

  private static Widget<?> item(Run run, Upgrade upgrade) {
    Gear gear = run.rules().gear(upgrade);
    int level = run.build().level(upgrade);
    Color color = level > 0 ? gear.color() : Color.rgb(0x454A70);
    String detail =
        level == 0
            ? "Not found yet"
            : gear instanceof Gear.Perk perk
                ? "+" + Math.round(100 * perk.step() * level) + "% " + perk.stat()
                : Neon.number(run.build().dealt(upgrade)) + " damage dealt";
    return Box.row(
            icon(upgrade, color),
            Box.column(
                    Label.of(gear.name()).color(level > 0 ? Neon.TEXT : Neon.MUTED),
                    Label.of(detail).note())
                .gap(2)
                .grow(),
            Picture.of(110, 12, () -> Icons.pips(level, gear.levels(), 18, color)))
        .gap(16);
  }

  private static Widget<?> icon(Upgrade upgrade, Color color) {
    Node icon = Icons.of(upgrade, color).scaled(0.8);
    return Picture.of(50, 50, () -> icon);
  }

  private static Widget<?> figure(String caption, String value) {
    return Box.column(centred(value).scale(2.1), centred(caption).note()).gap(0).grow();
  }
}
