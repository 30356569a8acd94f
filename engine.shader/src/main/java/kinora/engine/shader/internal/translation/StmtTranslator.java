package kinora.engine.shader.internal.translation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import kinora.engine.shader.internal.code.CodeBuilder;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.text.Expr;
import kinora.engine.shader.internal.text.Stmt;
import kinora.engine.shader.internal.type.GlslType;
import kinora.engine.shader.internal.type.TypedValue;
import org.jspecify.annotations.Nullable;

/** Translates statements. */
final class StmtTranslator {
  /** A longer row of {@code else if} is not nested, but left by breaks. */
  private static final int MOST_NESTED_ARMS = 6;

  private final Translation t;
  private final CodeBuilder code;
  private @Nullable Access result;
  private Stmt.@Nullable Repeat loop;

  StmtTranslator(Translation translation) {
    t = translation;
    code = t.code;
  }

  /** Translates a function's body, and returns its result, which is zero if it returns none. */
  TypedValue body(UserFunction function, Stmt.Block body) {
    Access outerResult = result;
    Stmt.Repeat outerLoop = loop;
    Access own = t.temporary(function.result, body.place());
    t.clear(own);
    result = own;
    loop = null;
    leavable(function.syntax, "return", () -> scoped(body.statements()));
    result = outerResult;
    loop = outerLoop;
    return own.read(code);
  }

  private void statement(Stmt statement) {
    t.enter(statement.place());
    if (statement instanceof Stmt.Evaluate evaluation) {
      t.expressions.value(evaluation.expression());
    } else if (statement instanceof Stmt.Declare declaration) {
      t.declarations.declare(declaration);
    } else if (statement instanceof Stmt.Block block) {
      scoped(block.statements());
    } else if (statement instanceof Stmt.If choice) {
      choice(choice);
    } else if (statement instanceof Stmt.Repeat repeat) {
      repeat(repeat);
    } else if (statement instanceof Stmt.Switch cases) {
      cases(cases);
    } else if (statement instanceof Stmt.Jump jump) {
      jump(jump);
    } else {
      throw statement
          .place()
          .error("a function cannot be declared inside another; is a '}' missing?");
    }
    t.leave();
  }

  private void scoped(List<Stmt> statements) {
    NameScope outer = t.scope;
    t.scope = new NameScope(outer);
    for (int i = 0; i < statements.size() && (t.checks || !code.hasJumped()); i++) {
      statement(statements.get(i));
    }
    t.scope = outer;
  }

  /** Writes what a keyword leaves, in a block of its own if checking found a need. */
  private void leavable(Stmt owner, String keyword, Runnable content) {
    if (!t.checks && t.findings.cutShort.contains(owner)) {
      t.jumps.open(keyword, owner.place());
      content.run();
      t.jumps.close(null);
    } else {
      content.run();
    }
  }

  private void choice(Stmt.If choice) {
    if (choice.arms().size() <= MOST_NESTED_ARMS) {
      arms(choice, 0);
      return;
    }
    t.jumps.open("if", choice.place());
    for (Stmt.Arm arm : choice.arms()) {
      Value condition = t.expressions.condition(arm.condition());
      code.open();
      guarded(arm.body(), condition.is(0));
      code.leave();
      code.branch(condition, code.close(), List.of());
    }
    guarded(choice.otherwise(), false);
    t.jumps.close(null);
  }

  private void arms(Stmt.If choice, int first) {
    Stmt.Arm arm = choice.arms().get(first);
    Value condition = t.expressions.condition(arm.condition());
    code.open();
    guarded(arm.body(), condition.is(0));
    List<ShaderStep> then = code.close();
    code.open();
    if (first + 1 < choice.arms().size()) {
      arms(choice, first + 1);
    } else {
      guarded(choice.otherwise(), condition.is(1));
    }
    code.branch(condition, then, code.close());
  }

  /** Translates an arm, unless it has been checked and cannot run. */
  private void guarded(@Nullable Stmt arm, boolean dead) {
    if (arm != null && (t.checks || !dead)) {
      scoped(List.of(arm));
    }
  }

  private void repeat(Stmt.Repeat repeat) {
    NameScope outerScope = t.scope;
    Stmt.Repeat outerLoop = loop;
    t.scope = new NameScope(outerScope);
    repeat.start().forEach(this::statement);
    loop = repeat;
    t.loops++;
    t.jumps.open("break", repeat.place());
    test(repeat.testsFirst() ? repeat.condition() : null);
    leavable(repeat, "continue", () -> scoped(List.of(repeat.body())));
    if (repeat.step() != null) {
      t.expressions.value(repeat.step());
    }
    test(repeat.testsFirst() ? null : repeat.condition());
    t.jumps.close(repeat.place());
    t.loops--;
    loop = outerLoop;
    t.scope = outerScope;
  }

  private void test(@Nullable Expr condition) {
    if (condition != null) {
      code.leaveIf(code.op(ShaderOp.NOT, t.expressions.condition(condition)));
    }
  }

  /** A case runs if it or one above matches, and no break came between. */
  private void cases(Stmt.Switch statement) {
    TypedValue selector = t.expressions.value(statement.selector());
    if (!selector.type.isScalar() || !selector.type.base.isWhole()) {
      throw statement
          .selector()
          .place()
          .error("a switch needs an int, but has " + selector.type.withArticle());
    }
    Set<@Nullable Integer> labels = new HashSet<>();
    List<Value> matches = new ArrayList<>();
    Value any = code.truth(false);
    for (Stmt.Case each : statement.cases()) {
      Integer label = each.label() == null ? null : t.expressions.constant(each.label(), "a case");
      if (!labels.add(label)) {
        throw each.place().error("the switch already has this case");
      }
      Value match =
          label == null
              ? code.truth(false)
              : code.op(ShaderOp.INT_EQUAL, selector.at(0), code.integer(label));
      matches.add(match);
      any = code.op(ShaderOp.OR, any, match);
    }
    NameScope outer = t.scope;
    t.scope = new NameScope(outer);
    t.jumps.open("break", statement.place());
    Value falls = code.truth(false);
    for (int i = 0; i < matches.size(); i++) {
      Stmt.Case each = statement.cases().get(i);
      Value runs =
          code.op(
              ShaderOp.OR,
              falls,
              each.label() == null ? code.op(ShaderOp.NOT, any) : matches.get(i));
      code.open();
      for (Stmt inner : each.statements()) {
        statement(inner);
        if (inner instanceof Stmt.Declare declaration) {
          t.declarations.keepInMemory(declaration);
        }
      }
      falls = code.hasJumped() ? code.truth(false) : runs;
      code.branch(runs, code.close(), List.of());
    }
    t.jumps.close(null);
    t.scope = outer;
  }

  private void jump(Stmt.Jump jump) {
    SourcePlace place = jump.place();
    switch (jump.keyword()) {
      case "discard" -> code.discard(false, place);
      case "return" -> returnFrom(Objects.requireNonNull(t.function), jump);
      case "continue" -> {
        if (loop == null) {
          throw place.error("this 'continue' is in no loop");
        }
        t.findings.cutShort.add(loop);
        t.jumps.jump("continue");
      }
      default -> {
        if (!t.jumps.jump("break")) {
          throw place.error("this 'break' is in no loop or switch");
        }
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // Two statements may be written alike.
  private void returnFrom(UserFunction function, Stmt.Jump jump) {
    TypedValue value =
        jump.value() == null ? TypedValue.NOTHING : t.expressions.value(jump.value());
    String what = "what '" + function.syntax.name() + "' returns";
    GlslType type = function.result;
    Objects.requireNonNull(result)
        .write(t.constructors.coerce(value, type, what, jump.place()), code);
    function.returns = true;
    List<Stmt> body = Objects.requireNonNull(function.syntax.body()).statements();
    if (body.get(body.size() - 1) != jump) {
      t.findings.cutShort.add(function.syntax);
      t.jumps.jump("return");
    }
  }
}
