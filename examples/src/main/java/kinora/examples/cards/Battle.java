package kinora.examples.cards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import kinora.engine.core.random.Rng;

/** The rules. They know nothing of widgets. */
final class Battle {
  /** One card of the deck. Its number tells it from others of its kind. */
  record Copy(int number, Card card) {}

  static final int ENERGY = 3;
  static final int FIREBALL_BURN = 3;

  private static final int DEALT = 5;
  private static final int LARGEST_HAND = 8;

  final Fighter hero = new Fighter("hero", 60);
  final List<Fighter> foes =
      List.of(new Fighter("slime", 18), new Fighter("bat", 12), new Fighter("golem", 32));
  final List<Copy> deck = new ArrayList<>();
  final List<Copy> hand = new ArrayList<>();
  final List<Copy> draw = new ArrayList<>();
  final List<Copy> discard = new ArrayList<>();
  int energy;
  int turn;

  private final Rng rng;

  Battle(Rng rng) {
    this.rng = rng;
    for (Card card : Card.values()) {
      int copies = card == Card.STRIKE ? 9 : card == Card.GUARD ? 6 : 3;
      Collections.nCopies(copies, card).forEach(kind -> deck.add(new Copy(deck.size(), kind)));
    }
    discard.addAll(deck);
    startTurn();
  }

  boolean isWon() {
    return foes.stream().noneMatch(Fighter::isAlive);
  }

  boolean canPlay(Copy copy) {
    return hand.contains(copy) && copy.card.cost <= energy;
  }

  void play(Copy copy, Fighter target) {
    hand.remove(copy);
    energy -= copy.card.cost;
    int amount = copy.card.amount;
    switch (copy.card) {
      case STRIKE -> target.hurt(amount);
      case FIREBALL -> {
        target.hurt(amount);
        target.burn += FIREBALL_BURN;
      }
      case EMBER -> target.burn += amount;
      case GUARD -> target.block += amount;
      case MEND -> target.health = Math.min(target.mostHealth, target.health + amount);
      case INSIGHT -> deal(amount);
      case SPARK -> energy += amount;
    }
    discard.add(copy);
  }

  /** Lets the foes burn and then strike, and returns the health that the hero lost. */
  int endTurn() {
    int before = hero.health;
    for (Fighter foe : foes) {
      foe.hurt(foe.burn);
      foe.burn = Math.max(0, foe.burn - 1);
      hero.hurt(foe.isAlive() ? foe.attack : 0);
    }
    discard.addAll(hand);
    hand.clear();
    startTurn();
    return before - hero.health;
  }

  private void startTurn() {
    turn++;
    energy = ENERGY;
    hero.block = 0;
    foes.forEach(foe -> foe.attack = rng.nextInt(1, 4) + foe.mostHealth / 10);
    deal(DEALT);
  }

  private void deal(int cards) {
    for (int i = 0; i < cards && hand.size() < LARGEST_HAND; i++) {
      if (draw.isEmpty()) {
        draw.addAll(discard);
        discard.clear();
        rng.shuffle(draw);
      }
      hand.add(draw.remove(draw.size() - 1));
    }
  }
}
