package kinora.engine.shader.internal.translation;

import kinora.engine.shader.internal.code.CodeBuilder;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.library.Constructors;
import kinora.engine.shader.internal.library.ScalarMath;
import kinora.engine.shader.internal.type.GlslType;
import kinora.engine.shader.internal.type.TypedValue;
import org.jspecify.annotations.Nullable;

/**
 * One walk over a source. The first checks each function by itself, and its code is thrown away.
 * The second starts from {@code shade}, and writes out each call.
 */
final class Translation {
  // A few lines can ask for any amount of work, by calls that double at each level.
  private static final int MOST_STEPS = 200_000;
  private static final int MOST_WORK = 2_000_000;

  /** Expressions, statements and calls inside one another, which the thread's stack must hold. */
  private static final int MOST_DEPTH = 200;

  /** The levels that a call counts as, since it takes more of the stack. */
  static final int CALL_DEPTH = 3;

  final CodeBuilder code = new CodeBuilder();
  final ScalarMath math = new ScalarMath(code);
  final Constructors constructors = new Constructors(math);
  final UniformLayout uniforms = new UniformLayout();
  final NameScope builtIns = new NameScope(null);
  final NameScope globals = new NameScope(builtIns);
  final Findings findings;
  final boolean checks;
  final Declarations declarations;
  final ExprTranslator expressions;
  final CallTranslator calls;
  final StmtTranslator statements;

  NameScope scope = globals;
  JumpTargets jumps = new JumpTargets(code);
  @Nullable UserFunction function;

  /** How many loops are open, through calls. */
  int loops;

  int depth;
  private int work;

  Translation(Findings findings, boolean checks) {
    this.findings = findings;
    this.checks = checks;
    declarations = new Declarations(this);
    expressions = new ExprTranslator(this);
    calls = new CallTranslator(this);
    statements = new StmtTranslator(this);
  }

  void enter(SourcePlace place) {
    if (++depth > MOST_DEPTH) {
      throw place.error("through its calls, the code nests more than " + MOST_DEPTH + " deep");
    } else if (code.depth() > ShaderLimits.CONTROL_NESTING) {
      throw place.error(
          "branches and loops nest more than " + ShaderLimits.CONTROL_NESTING + " deep");
    }
    spend(1, place);
  }

  void leave() {
    depth--;
  }

  void spend(int amount, SourcePlace place) {
    work += amount;
    if (work > MOST_WORK || code.size() > MOST_STEPS) {
      throw place.error(
          "the shader is too large: it passes the limit here, with each call written out");
    }
  }

  /** Returns a new variable. Unless it is in a loop, it holds zero. */
  Access temporary(GlslType type, SourcePlace place) {
    return new Access(type, new PartStorage.InMemory(code, type.size, place, null), code);
  }

  Access fixed(TypedValue value, SourcePlace place, String what) {
    return new Access(value.type, new PartStorage.Fixed(code, value, place, what), code);
  }

  /** Makes a new variable hold zero, wherever it is. */
  void clear(Access variable) {
    if (loops > 0) {
      variable.write(
          TypedValue.of(variable.type, i -> code.constant(variable.type.baseAt(i).kind(), 0)),
          code);
    }
  }
}
