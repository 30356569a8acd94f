package kinora.examples.cards;

import java.util.Locale;

/** A kind of card. What each does with its amount is in {@link Battle#play}. */
enum Card {
  STRIKE(1, 6, "sword"),
  FIREBALL(2, 9, "fire"),
  EMBER(0, 2, "fire"),
  GUARD(1, 5, "shield"),
  MEND(1, 4, "heart"),
  INSIGHT(1, 2, "cards"),
  SPARK(0, 1, "energy");

  final int cost;
  final int amount;
  final String icon;

  Card(int cost, int amount, String icon) {
    this.cost = cost;
    this.amount = amount;
    this.icon = icon;
  }

  boolean isAttack() {
    return this == STRIKE || this == FIREBALL || this == EMBER;
  }

  /** Returns the key of one of its strings. */
  String key(String entry) {
    return "card." + name().toLowerCase(Locale.ROOT) + "." + entry;
  }
}
