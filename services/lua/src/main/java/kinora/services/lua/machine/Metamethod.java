package kinora.services.lua.machine;

import java.util.Locale;
import kinora.services.lua.value.Text;

/** The fields of a metatable that the interpreter and the library look for. */
public enum Metamethod {
  INDEX,
  NEWINDEX,
  CALL,
  ADD,
  SUB,
  MUL,
  DIV,
  MOD,
  POW,
  UNM,
  CONCAT,
  LEN,
  EQ,
  LT,
  LE,
  TOSTRING,
  METATABLE,
  PAIRS,
  IPAIRS;

  @SuppressWarnings("ImmutableEnumChecker") // A permanent string is never written to.
  public final Text key = Text.permanent("__" + name().toLowerCase(Locale.ROOT));
}
