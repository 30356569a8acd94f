package kinora.examples.cards;

import static kinora.engine.app.ui.Strings.arg;

import java.util.function.Supplier;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.Box;
import kinora.engine.app.ui.Button;
import kinora.engine.app.ui.Label;
import kinora.engine.app.ui.Part;
import kinora.engine.app.ui.Picture;
import kinora.engine.app.ui.ProgressBar;
import kinora.engine.app.ui.Strings;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.svg.Svg;
import kinora.engine.ecs.draw.Transform;

/** Makes the widgets that show a card and a fighter. */
final class Faces {
  static final double CARD_WIDTH = 172;
  static final double CARD_HEIGHT = 228;

  private static final Part ATTACK = Part.of("attack");
  private static final Part SKILL = Part.of("skill");
  private static final Part ORB = Part.of("orb");
  private static final Part TARGET = Part.of("target");

  private final Strings strings;
  private final Atlas skin;
  private final Svg figures;

  Faces(AssetScope assets, Strings strings) {
    this.strings = strings;
    skin = assets.load("skin.json", Atlas.DECODER);
    figures = assets.load("figures.svg", Svg.DECODER);
  }

  Button card(Card card, Runnable onPress) {
    Supplier<String> rule =
        strings.text(card.key("rule"), arg("n", card.amount), arg("burn", Battle.FIREBALL_BURN));
    Box face =
        Box.column(
                Picture.of(
                        64,
                        64,
                        () ->
                            Node.image(
                                skin.frame(card.icon).sprite().withSize(64, 64), Point.ORIGIN))
                    .at(Anchor.CENTER),
                centered(strings.text(card.key("name"))).scale(1.05),
                centered(rule).scale(0.85).grow())
            .gap(2);
    Box cost = orb(strings.text("number", arg("n", card.cost)), 42).at(Anchor.TOP_LEFT);
    return Button.of(Box.stack(face.grow(), cost.transformed(Transform.at(-20, 24))), onPress)
        .skinned(card.isAttack() ? ATTACK : SKILL)
        .width(CARD_WIDTH)
        .height(CARD_HEIGHT)
        .tooltip(strings.text(card.key("tip"), arg("cost", card.cost)));
  }

  Box orb(Supplier<String> number, double size) {
    return Box.stack(Label.of(number).scale(size / 42)).skinned(ORB).width(size).height(size);
  }

  Box fighter(Fighter fighter, Supplier<String> name, Supplier<String> status) {
    Supplier<String> health =
        strings.text("health", arg("n", () -> fighter.health), arg("most", fighter.mostHealth));
    return Box.column(
            centered(status),
            Picture.of(160, 160, () -> figure(fighter)).height(124),
            centered(name).scale(0.9),
            Box.stack(
                ProgressBar.of(() -> (double) fighter.health / fighter.mostHealth).grow(),
                Label.of(health).scale(0.8)))
        .gap(2)
        .skinned(TARGET)
        .width(160)
        .at(Anchor.CENTER)
        .id(fighter.kind);
  }

  /** The fighters change sides with the layout, so they turn to go on facing each other. */
  private Node figure(Fighter fighter) {
    return figures
        .node(fighter.kind)
        .translated(-80, 80)
        .scaled(strings.isRightToLeft() ? -1 : 1, 1);
  }

  private static Label centered(Supplier<String> words) {
    return Label.of(words).align(Text.Align.CENTER);
  }
}
