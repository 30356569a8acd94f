package kinora.engine.shader.internal.text;

import java.util.List;
import kinora.engine.shader.internal.code.SourcePlace;
import org.jspecify.annotations.Nullable;

/** A statement or a declaration as it was written. */
public sealed interface Stmt {
  SourcePlace place();

  record Block(SourcePlace place, List<Stmt> statements) implements Stmt {}

  record Evaluate(SourcePlace place, Expr expression) implements Stmt {}

  /** An {@code if} with each of its {@code else if}s. */
  record If(SourcePlace place, List<Arm> arms, @Nullable Stmt otherwise) implements Stmt {}

  record Arm(Expr condition, Stmt body) {}

  /** Any of the three loops. */
  record Repeat(
      SourcePlace place,
      List<Stmt> start,
      @Nullable Expr condition,
      @Nullable Expr step,
      Stmt body,
      boolean testsFirst)
      implements Stmt {}

  record Switch(SourcePlace place, Expr selector, List<Case> cases) implements Stmt {}

  /** A label, which is null for {@code default}, and what comes before the next. */
  record Case(SourcePlace place, @Nullable Expr label, List<Stmt> statements) {}

  /** A {@code return}, {@code break}, {@code continue} or {@code discard}. */
  record Jump(SourcePlace place, String keyword, @Nullable Expr value) implements Stmt {}

  /** Any number of variables of a type. */
  record Declare(SourcePlace place, Qualifier qualifier, TypeName type, List<Declarator> names)
      implements Stmt {}

  /** A function, or with no body its prototype. */
  record Function(
      SourcePlace place,
      TypeName result,
      String name,
      List<Parameter> parameters,
      @Nullable Block body)
      implements Stmt {}

  record Parameter(Qualifier qualifier, TypeName type, Declarator name) {}

  record Declarator(SourcePlace place, String name, List<Expr> lengths, @Nullable Expr value) {}

  /** A type, with its fields where it is a struct that is defined on the spot. */
  record TypeName(
      SourcePlace place, String name, @Nullable List<Declare> fields, List<Expr> lengths) {}

  /** The qualifiers that change anything. */
  enum Qualifier {
    NONE,
    CONST,
    UNIFORM,
    OUT,
    INOUT
  }
}
