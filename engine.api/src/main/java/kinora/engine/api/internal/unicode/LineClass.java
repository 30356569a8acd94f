package kinora.engine.api.internal.unicode;

/**
 * The Line_Break property under UAX #14's short names, after rule LB1 has resolved AI, CJ, SA, SG
 * and XX.
 */
enum LineClass {
  AL,
  B2,
  BA,
  BB,
  BK,
  CB,
  CL,
  CM,
  CP,
  CR,
  EB,
  EM,
  EX,
  GL,
  H2,
  H3,
  HL,
  HY,
  ID,
  IN,
  IS,
  JL,
  JT,
  JV,
  LF,
  NL,
  NS,
  NU,
  OP,
  PO,
  PR,
  QU,
  RI,
  SP,
  SY,
  WJ,
  ZW,
  ZWJ,
  /** An {@link #OP} of East Asian width, which a line may break before even after a letter. */
  WIDE_OP;

  private static final PropertyTable<LineClass> TABLE =
      new PropertyTable<>(UnicodeTables.LINE, values());

  /** A code point that is reserved for emoji counts as {@link #EB}, as rule LB30b has it. */
  static LineClass of(int codePoint) {
    LineClass kind = TABLE.of(codePoint);
    return kind == H3 && PropertyTable.isOpenSyllable(codePoint) ? H2 : kind;
  }

  boolean endsLine() {
    return this == BK || this == CR || this == LF || this == NL;
  }

  boolean isLetter() {
    return this == AL || this == HL;
  }

  boolean isOpening() {
    return this == OP || this == WIDE_OP;
  }

  boolean isClosing() {
    return this == CL || this == CP;
  }

  boolean isAffix() {
    return this == PR || this == PO;
  }

  boolean isIdeograph() {
    return this == ID || this == EB || this == EM;
  }

  boolean isHangul() {
    return this == JL || this == JV || this == JT || this == H2 || this == H3;
  }

  boolean isMark() {
    return this == CM || this == ZWJ;
  }
}
