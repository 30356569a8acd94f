package kinora.engine.api.internal.unicode;

/** The Grapheme_Cluster_Break property, with the other kinds that its rules tell apart. */
enum GraphemeClass {
  OTHER,
  CR,
  LF,
  CONTROL,
  EXTEND,
  ZWJ,
  REGIONAL_INDICATOR,
  PREPEND,
  SPACINGMARK,
  L,
  V,
  T,
  LV,
  LVT,
  /** Extended_Pictographic. */
  PICTOGRAPH,
  /** A consonant of a script that forms conjuncts. */
  CONSONANT,
  /** The virama of such a script, which is also an {@link #EXTEND}. */
  LINKER,
  /** The zero-width non-joiner, an {@link #EXTEND} that keeps a conjunct from forming. */
  ZWNJ;

  private static final PropertyTable<GraphemeClass> TABLE =
      new PropertyTable<>(UnicodeTables.GRAPHEME, values());

  static GraphemeClass of(int codePoint) {
    GraphemeClass kind = TABLE.of(codePoint);
    return kind == LVT && PropertyTable.isOpenSyllable(codePoint) ? LV : kind;
  }

  boolean isControl() {
    return this == CONTROL || this == CR || this == LF;
  }

  boolean isExtend() {
    return this == EXTEND || this == LINKER || this == ZWNJ;
  }
}
