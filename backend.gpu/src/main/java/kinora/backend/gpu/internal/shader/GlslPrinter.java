package kinora.backend.gpu.internal.shader;

import java.util.List;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.ValueKind;
import kinora.engine.shader.internal.code.Variable;

/** Prints a program as the function {@code shade} of {@code shaded.frag}, a step to a line. */
final class GlslPrinter {
  private final StringBuilder text = new StringBuilder();
  private final ShadedRecord record;
  private final ChainCuts cuts;

  private GlslPrinter(ShadedProgram program) {
    record = program.record;
    cuts = new ChainCuts(program.code);
  }

  static String print(ShadedProgram program) {
    var printer = new GlslPrinter(program);
    printer.function(program.code);
    return printer.text.toString();
  }

  private void function(ShaderCode code) {
    line("vec4 shade(const float x, const float y) {");
    for (Variable variable : code.variables()) {
      if (!variable.isTable()) {
        declare(variable);
      }
    }
    block(code.body());
    if (ShaderStep.jumps(code.body())) {
      line("return vec4(0.0);");
    } else {
      List<String> channels = code.color().stream().map(GlslPrinter::name).toList();
      line("return vec4(" + String.join(", ", channels) + ");");
    }
    line("}");
  }

  private void declare(Variable variable) {
    String name = "m" + variable.id;
    String zero = constant(variable.kind, 0);
    if (variable.length == 1) {
      line(type(variable.kind) + " " + name + " = " + zero + ";");
    } else {
      line(type(variable.kind) + " " + name + "[" + variable.length + "];");
      beginLoop(
          "for (int i = 0; i < " + variable.length + "; i++) " + name + "[i] = " + zero + ";");
    }
  }

  private void block(List<ShaderStep> block) {
    block.forEach(this::step);
  }

  private void step(ShaderStep step) {
    if (step instanceof Value value) {
      String result = cuts.isCut(value) ? cut(value.kind, expression(value)) : expression(value);
      line(type(value.kind) + " " + name(value) + " = " + result + ";");
    } else if (step instanceof ShaderStep.Store store) {
      line(element(store.variable(), store.index()) + " = " + name(store.value()) + ";");
    } else if (step instanceof ShaderStep.Branch branch) {
      line("if (" + name(branch.condition()) + ") {");
      block(branch.then());
      line("} else {");
      block(branch.otherwise());
      line("}");
    } else if (step instanceof ShaderStep.Loop loop) {
      beginLoop("while (true) {");
      block(loop.body());
      line("}");
    } else if (step instanceof ShaderStep.Once once) {
      beginLoop("do {");
      block(once.body());
      line("} while (false);");
    } else {
      line(step instanceof ShaderStep.Break ? "break;" : "discard;");
    }
  }

  private String expression(Value value) {
    String a = argument(value, 0);
    String b = argument(value, 1);
    return switch (value.op) {
      case CONSTANT, CHANGE_X, CHANGE_Y -> throw new AssertionError(value.op + " is in a block");
      case PIXEL_X -> "x";
      case PIXEL_Y -> "y";
      case UNIFORM -> fromBits(value.kind, uniform(value.argument(0)));
      case LOAD -> load(value.variable(), value.argument(0));
      case SAMPLE -> sample(value.immediate, a, b);
      case CHANNEL -> a + "." + "rgba".charAt(value.immediate);
      case SELECT -> a + " ? " + b + " : " + argument(value, 2);
      case ADD, INT_ADD -> a + " + " + b;
      case SUBTRACT, INT_SUBTRACT -> a + " - " + b;
      case MULTIPLY, INT_MULTIPLY -> a + " * " + b;
      case DIVIDE -> a + " / " + b;
      case NEGATE -> "-" + a;
      case ABS -> "abs(" + a + ")";
      case MIN -> "min(" + a + ", " + b + ")";
      case MAX -> "max(" + a + ", " + b + ")";
      case FLOOR -> "floor(" + a + ")";
      case SQRT -> "sqrt(" + a + ")";
      case SIN -> "sin(" + a + ")";
      case COS -> "cos(" + a + ")";
      case EXP2 -> "exp2(" + a + ")";
      case LOG2 -> log2(a);
      case LESS, INT_LESS -> a + " < " + b;
      case LESS_OR_EQUAL -> a + " <= " + b;
      case EQUAL, INT_EQUAL -> a + " == " + b;
      case UINT_DIVIDE -> "int(uint(" + a + ") / max(uint(" + b + "), 1u))";
      case BIT_AND -> a + " & " + b;
      case BIT_OR -> a + " | " + b;
      case BIT_XOR -> a + " ^ " + b;
      case SHIFT_LEFT -> a + " << (" + b + " & 31)";
      case INT_SHIFT_RIGHT -> a + " >> (" + b + " & 31)";
      case UINT_SHIFT_RIGHT -> "int(uint(" + a + ") >> (" + b + " & 31))";
      case AND -> a + " && " + b;
      case OR -> a + " || " + b;
      case NOT -> "!" + a;
      case TO_FLOAT -> "float(" + a + ")";
      case TO_INT -> "int(" + a + ")";
      case BITS_TO_FLOAT -> fromBits(ValueKind.FLOAT, a);
      case FLOAT_TO_BITS -> "floatBitsToInt(" + a + ")";
    };
  }

  /** SwiftShader gives -127 for 0, which would make a small power of 0 far from 0. */
  private static String log2(String a) {
    String least = constant(ValueKind.FLOAT, Float.floatToRawIntBits(Float.MIN_NORMAL));
    String ofZero = constant(ValueKind.FLOAT, Float.floatToRawIntBits(Float.NEGATIVE_INFINITY));
    return a + " < " + least + " ? " + ofZero + " : log2(" + a + ")";
  }

  private String uniform(Value index) {
    return index.isConstant()
        ? recordWord(record.word(index.immediate))
        : "recordWord(" + record.allWords() + " + " + name(index) + ")";
  }

  private String load(Variable variable, Value index) {
    return variable.isTable()
        ? fromBits(variable.kind, "tableWord(" + record.table(variable) + " + " + name(index) + ")")
        : element(variable, index);
  }

  private String sample(int slot, String x, String y) {
    var call = new StringBuilder("sampleImage(image" + slot + ", " + x + ", " + y);
    for (int i = 0; i < ShadedRecord.IMAGE_WORDS; i++) {
      call.append(", ").append(recordWord(record.images[slot] + i));
    }
    return call.append(')').toString();
  }

  private void beginLoop(String line) {
    if (cuts.cutsNextLoop()) {
      line("cutLoops();");
    }
    line(line);
  }

  private void line(String line) {
    text.append(line).append('\n');
  }

  private static String recordWord(int place) {
    return place < ShadedRecord.PASSED
        ? "passed[" + place / 4 + "]." + "xyzw".charAt(place % 4)
        : "recordWord(" + place + ")";
  }

  private static String cut(ValueKind kind, String expression) {
    String toBits = kind == ValueKind.FLOAT ? "floatBitsToInt" : "int";
    return fromBits(kind, "cut(" + toBits + "(" + expression + "))");
  }

  private static String element(Variable variable, Value index) {
    String at = index.isConstant() ? name(index) : "ownIndex(" + name(index) + ")";
    return variable.length == 1 ? "m" + variable.id : "m" + variable.id + "[" + at + "]";
  }

  private static String argument(Value value, int index) {
    return index < value.arity() ? name(value.argument(index)) : "";
  }

  private static String name(Value value) {
    return value.isConstant() ? constant(value.kind, value.immediate) : "v" + value.id;
  }

  /** Bits need no sign, lose no digit, and can be infinite. */
  private static String constant(ValueKind kind, int bits) {
    return fromBits(kind, "0x" + Integer.toHexString(bits));
  }

  private static String fromBits(ValueKind kind, String bits) {
    return switch (kind) {
      case FLOAT -> "intBitsToFloat(" + bits + ")";
      case BOOL -> "bool(" + bits + ")";
      case INT, TEXEL -> bits;
    };
  }

  private static String type(ValueKind kind) {
    return switch (kind) {
      case FLOAT -> "float";
      case INT -> "int";
      case BOOL -> "bool";
      case TEXEL -> "vec4";
    };
  }
}
