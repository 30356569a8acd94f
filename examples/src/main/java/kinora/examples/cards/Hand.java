package kinora.examples.cards;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.Box;
import kinora.engine.app.ui.Button;
import kinora.engine.ecs.draw.Opacity;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.projection.Tween;
import kinora.examples.cards.Battle.Copy;

/** Keeps a stack of buttons fanned out as the cards in the hero's hand. */
final class Hand {
  /** What is carried from a card that only a foe takes. */
  record Attack(Copy copy) {}

  /** What is carried from a card that only the hero takes. */
  record Skill(Copy copy) {}

  private static final double TURN_PER_CARD = 0.07;
  private static final Tween SLIDE = Tween.of(0.3);
  private static final Tween RAISE =
      Tween.of(0.12).to(Transform.Y, 8).to(Transform.ROTATION, 0).to(Transform.SCALE, 1.15);
  private static final Tween LEAVE = Tween.of(0.15).to(Opacity.VALUE, 0);

  final Box fan = Box.stack().height(Faces.CARD_HEIGHT + 16).id("hand");

  private final Map<Copy, Button> buttons = new LinkedHashMap<>();
  private final Battle battle;
  private final Faces faces;
  private final Consumer<Card> onPress;
  private List<Copy> arranged = List.of();
  private int turn;
  private double width;

  Hand(Battle battle, Faces faces, Consumer<Card> onPress) {
    this.battle = battle;
    this.faces = faces;
    this.onPress = onPress;
  }

  static String id(Copy copy) {
    return "card-" + copy.number();
  }

  /**
   * Follows the cards in hand, and the room that the window gives them.
   *
   * @return whether the cards have changed
   */
  boolean arrange() {
    boolean changed = turn != battle.turn || !arranged.equals(battle.hand);
    if (!changed && width == fan.frame().width()) {
      return false;
    }
    arranged.stream()
        .filter(copy -> turn != battle.turn || !battle.hand.contains(copy))
        .forEach(this::dismiss);
    turn = battle.turn;
    arranged = List.copyOf(battle.hand);
    width = fan.frame().width();
    double room = Math.max(0, width - 1.35 * Faces.CARD_WIDTH);
    double step = Math.min(0.92 * Faces.CARD_WIDTH, room / Math.max(1, arranged.size() - 1));
    for (int i = 0; i < arranged.size(); i++) {
      double place = i - (arranged.size() - 1) / 2.0;
      double tilt = -TURN_PER_CARD * place * Math.min(1, 5.0 / arranged.size());
      double drop = Math.abs(place * step * tilt) / 2;
      buttons
          .computeIfAbsent(arranged.get(i), this::deal)
          .glideTo(new Transform(place * step, 12 - drop, tilt, 1, 1), SLIDE);
    }
    return changed;
  }

  private Button deal(Copy copy) {
    Button button =
        faces
            .card(copy.card(), () -> onPress.accept(copy.card()))
            .id(id(copy))
            .draggable(copy.card().isAttack() ? new Attack(copy) : new Skill(copy))
            .enabledWhen(() -> battle.canPlay(copy))
            .at(Anchor.BOTTOM)
            .pivot(Anchor.BOTTOM)
            .transformed(new Transform(-width / 2, -300, 0.6, 0.6, 0.6))
            .whenHighlighted(RAISE);
    fan.add(button);
    return button;
  }

  private void dismiss(Copy copy) {
    Button button = buttons.remove(copy);
    if (button != null) {
      button.id("leaving").enabledWhen(() -> false).play(LEAVE, () -> fan.remove(button));
    }
  }
}
