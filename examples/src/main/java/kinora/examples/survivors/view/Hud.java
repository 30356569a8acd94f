package kinora.examples.survivors.view;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import kinora.engine.api.Bounds;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Context;
import kinora.examples.survivors.arena.Enemy;
import kinora.examples.survivors.arena.Happening;
import kinora.examples.survivors.arena.Hero;
import kinora.examples.survivors.arena.Pickup;
import kinora.examples.survivors.arena.Run;
import kinora.examples.survivors.data.Gear;
import kinora.examples.survivors.data.Upgrade;

/** The gauges, the clock, the upgrades and the name of each wave, in screen space. */
public final class Hud {
  private static final double BANNER_SECONDS = 3;
  private static final double FLASH_SECONDS = 0.35;
  private static final Color TRACK = Color.argb(0xC0141633);

  private final Context context;
  private final Run run;
  private final Font font;

  /** A shape that is kept, and drawn in the same place, is not outlined again for each frame. */
  private final Map<Upgrade, Node> icons = new EnumMap<>(Upgrade.class);

  private Node banner = Node.empty();
  private double bannerAt = -BANNER_SECONDS;
  private double hurtAt = -FLASH_SECONDS;

  public Hud(Context context, Run run) {
    this.context = context;
    this.run = run;
    font = context.assets().defaultFont();
    context.events().on(Happening.Hurt.class, hurt -> hurtAt = context.time().real());
    context.events().on(Happening.WaveBegan.class, this::announce);
  }

  public Node node() {
    Bounds view = context.host().visibleBounds();
    double right = view.width() / 2;
    double top = view.height() / 2;
    return Node.group(
        wound(view),
        Node.fill(
            Rect.of(-right, top - 90, right, top),
            Gradient.linear(
                Point.at(0, top),
                Point.at(0, top - 90),
                Neon.NIGHT.withAlpha(0.9),
                Neon.NIGHT.withAlpha(0))),
        arrows(right - 36, top - 110),
        bar(Rect.of(-right, top - 6, right, top), run.build().progress(), Neon.MINT),
        vitals().translated(24 - right, top - 24),
        text(Neon.clock(run.time()), 34, Text.Align.CENTER, Neon.TEXT).translated(0, top - 38),
        text("LEVEL " + run.build().level(), 22, Text.Align.RIGHT, Neon.MINT)
            .translated(right - 24, top - 32),
        text(Neon.number(run.kills()) + " destroyed", 15, Text.Align.RIGHT, Neon.MUTED)
            .translated(right - 24, top - 56),
        run.boss().map(boss -> boss(boss).translated(0, top - 76)).orElse(Node.empty()),
        gear().translated(46 - right, 50 - top),
        banner().translated(0, 0.52 * top));
  }

  private void announce(Happening.WaveBegan began) {
    bannerAt = run.time();
    Color color = began.wave().color().mix(Color.WHITE, 0.5);
    String count = "WAVE " + began.number() + " OF " + run.rules().waves().size();
    banner =
        Node.group(
            text(count, 15, Text.Align.CENTER, color).translated(0, 36),
            text(began.wave().name(), 44, Text.Align.CENTER, Neon.TEXT),
            Node.fill(
                Rect.centered(Point.at(0, -34), 440, 2),
                Gradient.linear(
                    Point.at(-220, 0),
                    Point.at(220, 0),
                    color.withAlpha(0),
                    color,
                    color.withAlpha(0))));
  }

  private Node banner() {
    double age = run.time() - bannerAt;
    double shown = Neon.unit(3 * Math.min(age, BANNER_SECONDS - age));
    return shown == 0 || !context.modes().isSimulating() || run.isOver()
        ? Node.empty()
        : banner.faded(shown);
  }

  private Node vitals() {
    Hero hero = run.hero();
    double health = hero.health() / hero.maxHealth();
    return Node.group(
        bar(Rect.of(0, -16, 240, -2), health, hero.isFailing() ? Neon.PINK : Neon.CYAN),
        text(Integer.toString((int) Math.ceil(hero.health())), 17, Text.Align.LEFT, Neon.TEXT)
            .translated(250, -9),
        bar(Rect.of(0, -31, 120, -26), hero.charge(), hero.charge() < 1 ? Neon.MUTED : Neon.GOLD),
        text("DASH", 12, Text.Align.LEFT, hero.charge() < 1 ? Neon.MUTED : Neon.GOLD)
            .translated(128, -29));
  }

  private Node boss(Enemy boss) {
    return Node.group(
        bar(Rect.centered(Point.ORIGIN, 560, 12), boss.healthLeft(), boss.type().color()),
        text(boss.type().id().toUpperCase(Locale.ROOT), 14, Text.Align.CENTER, Neon.TEXT)
            .translated(0, -20));
  }

  private Node gear() {
    var slots = new ArrayList<Node>();
    for (Upgrade upgrade : run.build().owned()) {
      Gear gear = run.rules().gear(upgrade);
      slots.add(
          Node.group(
                  Node.fill(
                      Rect.centered(Point.at(0, -4), 44, 52).rounded(7), Color.argb(0xE00C0D24)),
                  icons.computeIfAbsent(upgrade, u -> Icons.of(u, gear.color()).scaled(0.55)),
                  Icons.pips(run.build().level(upgrade), gear.levels(), 6, gear.color())
                      .translated(0, -22))
              .translated(49.0 * slots.size(), 0));
    }
    return Node.group(slots);
  }

  /** Points from the edge of the screen to the boss and each chest, if they are out of sight. */
  private Node arrows(double reachX, double reachY) {
    var arrows = new ArrayList<Node>();
    run.boss()
        .ifPresent(boss -> arrows.add(arrow(boss.position(), boss.type().color(), reachX, reachY)));
    for (Pickup pickup : run.pickups()) {
      if (pickup.kind() == Pickup.Kind.CHEST) {
        arrows.add(arrow(pickup.position(), Neon.GOLD, reachX, reachY));
      }
    }
    return Node.group(arrows);
  }

  private Node arrow(Point target, Color color, double reachX, double reachY) {
    Point at = context.camera().camera().toScreen(target);
    double beyond = Math.max(Math.abs(at.x()) / reachX, Math.abs(at.y()) / reachY);
    if (beyond < 1.25) {
      return Node.empty();
    }
    return Node.group(
            Neon.glow(34, color.withAlpha(0.6)),
            Node.stroke(Neon.line(-2, 14, 12, 0, -2, -14), color.mix(Color.WHITE, 0.5), 5),
            Node.stroke(Neon.line(-14, 11, -3, 0, -14, -11), color, 4))
        .rotated(Point.ORIGIN.angleTo(at))
        .translated(at.x() / beyond, at.y() / beyond);
  }

  /** Reddens the edges after a hit, and keeps them throbbing while health is low. */
  private Node wound(Bounds view) {
    double left = 1 - (context.time().real() - hurtAt) / FLASH_SECONDS;
    if (run.hero().isFailing() && !run.isOver()) {
      left = Math.max(left, 0.45 + 0.2 * Math.sin(7 * run.time()));
    }
    if (left <= 0) {
      return Node.empty();
    }
    Circle edge = Circle.of(Point.ORIGIN, 0.6 * view.width());
    return Node.fill(
        view.toRect(),
        Gradient.radial(edge, Neon.PINK.withAlpha(0), Neon.PINK.withAlpha(0.45 * left))
            .withOffsets(0.45, 1));
  }

  private static Node bar(Rect track, double fraction, Color color) {
    double end = track.minX() + track.width() * Neon.unit(fraction);
    Rect level = Rect.of(track.minX(), track.minY(), end, track.maxY());
    return Node.group(Node.fill(track.rounded(3), TRACK), Node.fill(level.rounded(3), color));
  }

  private Node text(String words, double size, Text.Align align, Color color) {
    return Node.text(
        Text.of(words, font, size).anchored(Text.Anchor.MIDDLE).aligned(align),
        Point.ORIGIN,
        color);
  }
}
