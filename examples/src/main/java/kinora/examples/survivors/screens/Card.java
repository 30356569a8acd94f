package kinora.examples.survivors.screens;

import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Navigation;
import kinora.engine.app.ui.Size;
import kinora.engine.app.ui.Widget;
import kinora.engine.core.math.Easing;
import kinora.examples.survivors.data.Gear;
import kinora.examples.survivors.data.Upgrade;
import kinora.examples.survivors.view.Icons;
import kinora.examples.survivors.view.Neon;

/** One choice of a level-up. It rises into place, and ignores input until it is there. */
final class Card extends Widget<Card> {
  private static final double ARRIVAL_SECONDS = 0.35;

  private final Upgrade upgrade;
  private final Gear gear;
  private final int level;
  private final int number;
  private final Runnable choose;
  private double age;

  Card(Upgrade upgrade, Gear gear, int level, int number, Runnable choose) {
    this.upgrade = upgrade;
    this.gear = gear;
    this.level = level;
    this.number = number;
    this.choose = choose;
  }

  @Override
  protected Size measure(double maxWidth) {
    return new Size(250, 372);
  }

  @Override
  protected void update(double dt) {
    age += dt;
  }

  @Override
  protected Node draw() {
    Color color = gear.color();
    Rect face = Rect.centered(Point.ORIGIN, 250, 372).rounded(theme().radius());
    Paint wash =
        Gradient.linear(
            Point.at(0, 186),
            Point.at(0, -90),
            theme().panel().mix(color, 0.1 + 0.18 * highlight()),
            theme().panel());
    String rank =
        level > 1 ? "LEVEL " + level : gear instanceof Gear.Weapon ? "NEW WEAPON" : "NEW PERK";
    double arrived = Easing.BACK_OUT.apply(age / ARRIVAL_SECONDS);
    return Node.group(
            Node.fill(face, wash),
            Node.stroke(face, color.withAlpha(0.35 + 0.65 * highlight()), 1.5),
            line(rank, 14, 160, level == 1 ? Neon.GOLD : Neon.MUTED),
            line(Integer.toString(number), 14, 160, Neon.MUTED).translated(-102, 0),
            Icons.badge(upgrade, color).scaled(1 + 0.1 * highlight()).translated(0, 78),
            line(gear.name(), 30, -8, Neon.TEXT),
            line(gear.about(), 17, -60, theme().muted()),
            line(gear.gain(level), 18, -118, color),
            Icons.pips(level, gear.levels(), 26, color).translated(0, -156))
        .scaled((0.7 + 0.3 * arrived) * Math.min(1, frame().width() / 250))
        .translated(frame().center());
  }

  @Override
  protected boolean isFocusable() {
    return true;
  }

  @Override
  protected boolean navigate(Navigation navigation) {
    return navigation == Navigation.ACCEPT && accept();
  }

  @Override
  protected boolean press(Point point) {
    return accept();
  }

  /** Space dashes as well as accepts, so a press that was meant for the fight must not choose. */
  private boolean accept() {
    if (age >= ARRIVAL_SECONDS) {
      choose.run();
    }
    return true;
  }

  private Node line(String words, double size, double y, Color color) {
    return Node.text(Text.of(words, font(), size).wrapped(214).centered(), Point.at(0, y), color);
  }
}
