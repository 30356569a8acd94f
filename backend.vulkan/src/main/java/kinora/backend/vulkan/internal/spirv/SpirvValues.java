package kinora.backend.vulkan.internal.spirv;

import kinora.backend.gpu.internal.shader.ChainCuts;
import kinora.backend.gpu.internal.shader.ShadedProgram;
import kinora.backend.gpu.internal.shader.ShadedRecord;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.ValueKind;
import kinora.engine.shader.internal.code.Variable;

/** Writes the steps of a program that compute and store, and keeps the id of each result. */
final class SpirvValues {
  private final SpirvModule module;
  private final ShadedRecord record;
  private final ChainCuts cuts;
  private final int[] results;
  private final int[] variables;
  private final int real;
  private final int integer;
  private final int x;
  private final int y;

  /** The variable that counts the elements of an array that have been cleared. */
  private final int cleared;

  /** Adds the function's parameters, and opens its first block with the variables. */
  SpirvValues(SpirvModule module, ShadedProgram program) {
    this.module = module;
    record = program.record;
    cuts = new ChainCuts(program.code);
    results = new int[program.code.values()];
    variables = new int[program.code.variables().size()];
    real = module.type(Opcodes.TYPE_FLOAT, 32);
    integer = module.type(Opcodes.TYPE_INT, 32, 1);
    x = module.value(Opcodes.FUNCTION_PARAMETER, real);
    y = module.value(Opcodes.FUNCTION_PARAMETER, real);
    module.add(Opcodes.LABEL, module.newId());
    cleared = module.value(Opcodes.VARIABLE, pointer(integer), Opcodes.FUNCTION_STORAGE);
    for (Variable variable : program.code.variables()) {
      if (!variable.isTable()) {
        variables[variable.id] = declare(variable);
      }
    }
  }

  int type(ValueKind kind) {
    return switch (kind) {
      case FLOAT -> real;
      case INT -> integer;
      case BOOL -> module.type(Opcodes.TYPE_BOOL);
      case TEXEL -> module.type(Opcodes.TYPE_VECTOR, real, 4);
    };
  }

  /** Returns a constant, or a value that has been computed. */
  int id(Value value) {
    if (!value.isConstant()) {
      return results[value.id];
    } else if (value.kind == ValueKind.BOOL) {
      int opcode = value.is(0) ? Opcodes.CONSTANT_FALSE : Opcodes.CONSTANT_TRUE;
      return module.constant(opcode, type(value.kind));
    }
    return module.constant(Opcodes.CONSTANT, type(value.kind), value.immediate);
  }

  /**
   * Writes one turn of a loop that clears an array, and returns whether it was the last. A driver
   * would write out an initialiser, and lavapipe takes minutes over a long one.
   */
  int clearNext(Variable array) {
    int type = type(array.kind);
    int at = module.value(Opcodes.LOAD, integer, cleared);
    int element = module.value(Opcodes.ACCESS_CHAIN, pointer(type), variables[array.id], at);
    module.add(Opcodes.STORE, element, zero(type));
    int next = module.value(Opcodes.I_ADD, integer, at, whole(1));
    module.add(Opcodes.STORE, cleared, next);
    return module.value(Opcodes.I_EQUAL, type(ValueKind.BOOL), next, whole(array.length));
  }

  /** Comes before each loop that clears an array. */
  void beginClearing() {
    module.add(Opcodes.STORE, cleared, whole(0));
  }

  /** Comes before each loop. */
  void beginLoop() {
    if (cuts.cutsNextLoop()) {
      module.value(Opcodes.FUNCTION_CALL, module.type(Opcodes.TYPE_VOID), module.named("cutLoops"));
    }
  }

  void store(Variable variable, Value index, Value value) {
    module.add(Opcodes.STORE, element(variable, index), id(value));
  }

  /**
   * Writes a value. A word that a loop reads from the frame's data is cut too: while other pixels
   * go round again, Mesa 22's lavapipe would overwrite it with 0 for one that has left.
   */
  void compute(Value value, boolean inLoop) {
    int result = operate(value);
    boolean isCut = cuts.isCut(value) || (inLoop && readsData(value));
    results[value.id] =
        isCut ? fromBits(value.kind, call("cut", toBits(value.kind, result))) : result;
  }

  private boolean readsData(Value value) {
    if (value.op == ShaderOp.UNIFORM) {
      Value index = value.argument(0);
      return !index.isConstant() || record.word(index.immediate) >= ShadedRecord.PASSED;
    }
    return value.op == ShaderOp.LOAD && value.variable().isTable();
  }

  private int operate(Value value) {
    int type = type(value.kind);
    int a = argument(value, 0);
    int b = argument(value, 1);
    return switch (value.op) {
      case CONSTANT, CHANGE_X, CHANGE_Y -> throw new AssertionError(value.op + " is in a block");
      case PIXEL_X -> x;
      case PIXEL_Y -> y;
      case UNIFORM -> fromBits(value.kind, uniform(value.argument(0)));
      case LOAD -> load(value.variable(), value.argument(0));
      case SAMPLE -> sample(value.immediate, a, b);
      case CHANNEL -> module.value(Opcodes.COMPOSITE_EXTRACT, type, a, value.immediate);
      case SELECT -> module.value(Opcodes.SELECT, type, a, b, argument(value, 2));
      case ADD -> module.value(Opcodes.F_ADD, type, a, b);
      case SUBTRACT -> module.value(Opcodes.F_SUB, type, a, b);
      case MULTIPLY -> module.value(Opcodes.F_MUL, type, a, b);
      case DIVIDE -> module.value(Opcodes.F_DIV, type, a, b);
      case NEGATE -> module.value(Opcodes.F_NEGATE, type, a);
      case ABS -> glsl(Opcodes.GLSL_F_ABS, a);
      case MIN -> glsl(Opcodes.GLSL_N_MIN, type, a, b);
      case MAX -> glsl(Opcodes.GLSL_N_MAX, type, a, b);
      case FLOOR -> glsl(Opcodes.GLSL_FLOOR, a);
      case SQRT -> glsl(Opcodes.GLSL_SQRT, a);
      case SIN -> glsl(Opcodes.GLSL_SIN, a);
      case COS -> glsl(Opcodes.GLSL_COS, a);
      case EXP2 -> glsl(Opcodes.GLSL_EXP2, a);
      case LOG2 -> log2(a);
      case LESS -> module.value(Opcodes.F_ORD_LESS_THAN, type, a, b);
      case LESS_OR_EQUAL -> module.value(Opcodes.F_ORD_LESS_THAN_EQUAL, type, a, b);
      case EQUAL -> module.value(Opcodes.F_ORD_EQUAL, type, a, b);
      case INT_ADD -> module.value(Opcodes.I_ADD, type, a, b);
      case INT_SUBTRACT -> module.value(Opcodes.I_SUB, type, a, b);
      case INT_MULTIPLY -> module.value(Opcodes.I_MUL, type, a, b);
      case UINT_DIVIDE -> divide(a, glsl(Opcodes.GLSL_U_MAX, type, b, whole(1)));
      case BIT_AND -> module.value(Opcodes.BITWISE_AND, type, a, b);
      case BIT_OR -> module.value(Opcodes.BITWISE_OR, type, a, b);
      case BIT_XOR -> module.value(Opcodes.BITWISE_XOR, type, a, b);
      case SHIFT_LEFT -> shift(Opcodes.SHIFT_LEFT_LOGICAL, a, b);
      case INT_SHIFT_RIGHT -> shift(Opcodes.SHIFT_RIGHT_ARITHMETIC, a, b);
      case UINT_SHIFT_RIGHT -> shift(Opcodes.SHIFT_RIGHT_LOGICAL, a, b);
      case INT_LESS -> module.value(Opcodes.S_LESS_THAN, type, a, b);
      case INT_EQUAL -> module.value(Opcodes.I_EQUAL, type, a, b);
      case AND -> module.value(Opcodes.LOGICAL_AND, type, a, b);
      case OR -> module.value(Opcodes.LOGICAL_OR, type, a, b);
      case NOT -> module.value(Opcodes.LOGICAL_NOT, type, a);
      case TO_FLOAT -> module.value(Opcodes.CONVERT_S_TO_F, type, a);
      case TO_INT -> module.value(Opcodes.CONVERT_F_TO_S, type, a);
      case BITS_TO_FLOAT, FLOAT_TO_BITS -> module.value(Opcodes.BITCAST, type, a);
    };
  }

  private int declare(Variable variable) {
    int type = type(variable.kind);
    if (variable.length == 1) {
      return module.value(Opcodes.VARIABLE, pointer(type), Opcodes.FUNCTION_STORAGE, zero(type));
    }
    int array = module.type(Opcodes.TYPE_ARRAY, type, whole(variable.length));
    return module.value(Opcodes.VARIABLE, pointer(array), Opcodes.FUNCTION_STORAGE);
  }

  private int zero(int type) {
    return module.constant(Opcodes.CONSTANT_NULL, type);
  }

  private int element(Variable variable, Value index) {
    if (variable.length == 1) {
      return variables[variable.id];
    }
    int at = index.isConstant() ? id(index) : call("ownIndex", id(index));
    return module.value(
        Opcodes.ACCESS_CHAIN, pointer(type(variable.kind)), variables[variable.id], at);
  }

  private int load(Variable variable, Value index) {
    return variable.isTable()
        ? fromBits(variable.kind, wordAfter("tableWord", record.table(variable), index))
        : module.value(Opcodes.LOAD, type(variable.kind), element(variable, index));
  }

  private int uniform(Value index) {
    return index.isConstant()
        ? recordWord(record.word(index.immediate))
        : wordAfter("recordWord", record.allWords(), index);
  }

  private int recordWord(int place) {
    if (place >= ShadedRecord.PASSED) {
      return call("recordWord", whole(place));
    }
    int input = module.type(Opcodes.TYPE_POINTER, Opcodes.INPUT_STORAGE, integer);
    int word =
        module.value(
            Opcodes.ACCESS_CHAIN,
            input,
            module.named("passed"),
            whole(place / 4),
            whole(place % 4));
    return module.value(Opcodes.LOAD, integer, word);
  }

  private int wordAfter(String function, int first, Value index) {
    return call(function, module.value(Opcodes.I_ADD, integer, whole(first), id(index)));
  }

  /** Calls one of the template's functions from an int to an int. */
  private int call(String function, int argument) {
    return module.value(Opcodes.FUNCTION_CALL, integer, module.named(function), argument);
  }

  private int sample(int slot, int across, int down) {
    int first = record.images[slot];
    return module.value(
        Opcodes.FUNCTION_CALL,
        type(ValueKind.TEXEL),
        module.named("sampleImage"),
        module.named("image" + slot),
        across,
        down,
        recordWord(first),
        recordWord(first + 1),
        recordWord(first + 2));
  }

  private int fromBits(ValueKind kind, int bits) {
    return switch (kind) {
      case FLOAT -> module.value(Opcodes.BITCAST, real, bits);
      case BOOL -> module.value(Opcodes.I_NOT_EQUAL, type(kind), bits, whole(0));
      case INT, TEXEL -> bits;
    };
  }

  private int toBits(ValueKind kind, int value) {
    return switch (kind) {
      case FLOAT -> module.value(Opcodes.BITCAST, integer, value);
      case BOOL -> module.value(Opcodes.SELECT, integer, value, whole(1), whole(0));
      case INT, TEXEL -> value;
    };
  }

  private int divide(int dividend, int divisor) {
    int unsigned = module.type(Opcodes.TYPE_INT, 32, 0);
    int quotient =
        module.value(
            Opcodes.U_DIV,
            unsigned,
            module.value(Opcodes.BITCAST, unsigned, dividend),
            module.value(Opcodes.BITCAST, unsigned, divisor));
    return module.value(Opcodes.BITCAST, integer, quotient);
  }

  private int shift(int opcode, int bits, int count) {
    int lowBits = module.value(Opcodes.BITWISE_AND, integer, count, whole(31));
    return module.value(opcode, integer, bits, lowBits);
  }

  /** SwiftShader gives -127 for 0, which would make a small power of 0 far from 0. */
  private int log2(int a) {
    int tiny =
        module.value(Opcodes.F_ORD_LESS_THAN, type(ValueKind.BOOL), a, number(Float.MIN_NORMAL));
    return module.value(
        Opcodes.SELECT, real, tiny, number(Float.NEGATIVE_INFINITY), glsl(Opcodes.GLSL_LOG2, a));
  }

  private int number(float number) {
    return module.constant(Opcodes.CONSTANT, real, Float.floatToRawIntBits(number));
  }

  private int glsl(int instruction, int a) {
    return module.value(Opcodes.EXT_INST, real, module.glsl(), instruction, a);
  }

  private int glsl(int instruction, int type, int a, int b) {
    return module.value(Opcodes.EXT_INST, type, module.glsl(), instruction, a, b);
  }

  private int argument(Value value, int index) {
    return index < value.arity() ? id(value.argument(index)) : 0;
  }

  private int pointer(int type) {
    return module.type(Opcodes.TYPE_POINTER, Opcodes.FUNCTION_STORAGE, type);
  }

  private int whole(int number) {
    return module.constant(Opcodes.CONSTANT, integer, number);
  }
}
