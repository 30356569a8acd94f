package kinora.engine.api.internal.unicode;

/** The Bidi_Class property, under UAX #9's short names. */
enum BidiClass {
  L,
  R,
  AL,
  EN,
  ES,
  ET,
  AN,
  CS,
  NSM,
  BN,
  B,
  S,
  WS,
  ON,
  LRE,
  LRO,
  RLE,
  RLO,
  PDF,
  LRI,
  RLI,
  FSI,
  PDI;

  private static final PropertyTable<BidiClass> TABLE =
      new PropertyTable<>(UnicodeTables.BIDI, values());

  static BidiClass of(int codePoint) {
    return TABLE.of(codePoint);
  }

  /** Returns the direction of an embedding level. */
  static BidiClass ofLevel(int level) {
    return level % 2 == 0 ? L : R;
  }

  boolean opensIsolate() {
    return this == LRI || this == RLI || this == FSI;
  }

  /** Returns whether rule X9 takes this out before directions are resolved. */
  boolean isRemoved() {
    return this == BN || this == LRE || this == LRO || this == RLE || this == RLO || this == PDF;
  }

  /** Returns L or R, with numbers counting as R, or else ON. */
  BidiClass direction() {
    return switch (this) {
      case L -> L;
      case R, AL, EN, AN -> R;
      default -> ON;
    };
  }
}
