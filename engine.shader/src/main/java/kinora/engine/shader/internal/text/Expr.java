package kinora.engine.shader.internal.text;

import java.util.List;
import kinora.engine.shader.internal.code.SourcePlace;

/** An expression as it was written. */
public sealed interface Expr {
  SourcePlace place();

  /** A number or a truth, as bits, with the name of its type. */
  record Literal(SourcePlace place, String type, int bits) implements Expr {}

  record Name(SourcePlace place, String name) implements Expr {}

  record Unary(SourcePlace place, String operator, Expr operand) implements Expr {}

  /** {@code ++} or {@code --}, whose operator is {@code +} or {@code -}. */
  record Count(SourcePlace place, String operator, Expr target, boolean after) implements Expr {}

  /** Operators that apply from left to right. A long sum is thus no deep tree. */
  record Chain(SourcePlace place, Expr first, List<Link> links) implements Expr {}

  record Link(SourcePlace place, String operator, Expr operand) {}

  /** An assignment, whose operator is empty if it is a plain one. */
  record Assign(SourcePlace place, String operator, Expr target, Expr value) implements Expr {}

  record Choice(SourcePlace place, Expr condition, Expr then, Expr otherwise) implements Expr {}

  record Index(SourcePlace place, Expr base, Expr index) implements Expr {}

  /** A field or a swizzle. */
  record Member(SourcePlace place, Expr base, String name) implements Expr {}

  record Length(SourcePlace place, Expr base) implements Expr {}

  /** A call of a function or a constructor. That of an array has its lengths. */
  record Call(SourcePlace place, String name, List<Expr> lengths, List<Expr> arguments)
      implements Expr {}

  /** The nothing in {@code []}. */
  record Blank(SourcePlace place) implements Expr {}
}
