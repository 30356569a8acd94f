package kinora.examples.cards;

/** The hero or a foe. */
final class Fighter {
  /** Its id in {@code figures.svg}, in the strings and in the UI. */
  final String kind;

  final int mostHealth;
  int health;
  int block;
  int burn;

  /** What a foe will strike for at the end of the turn. */
  int attack;

  Fighter(String kind, int health) {
    this.kind = kind;
    this.health = health;
    mostHealth = health;
  }

  boolean isAlive() {
    return health > 0;
  }

  void hurt(int damage) {
    int blocked = Math.min(block, damage);
    block -= blocked;
    health = Math.max(0, health - (damage - blocked));
  }
}
