package kinora.backend.software.internal.shading;

import static kinora.engine.shader.internal.code.ShaderOp.ABS;
import static kinora.engine.shader.internal.code.ShaderOp.ADD;
import static kinora.engine.shader.internal.code.ShaderOp.AND;
import static kinora.engine.shader.internal.code.ShaderOp.BITS_TO_FLOAT;
import static kinora.engine.shader.internal.code.ShaderOp.BIT_AND;
import static kinora.engine.shader.internal.code.ShaderOp.BIT_OR;
import static kinora.engine.shader.internal.code.ShaderOp.BIT_XOR;
import static kinora.engine.shader.internal.code.ShaderOp.CHANNEL;
import static kinora.engine.shader.internal.code.ShaderOp.COS;
import static kinora.engine.shader.internal.code.ShaderOp.DIVIDE;
import static kinora.engine.shader.internal.code.ShaderOp.EQUAL;
import static kinora.engine.shader.internal.code.ShaderOp.EXP2;
import static kinora.engine.shader.internal.code.ShaderOp.FLOAT_TO_BITS;
import static kinora.engine.shader.internal.code.ShaderOp.FLOOR;
import static kinora.engine.shader.internal.code.ShaderOp.INT_ADD;
import static kinora.engine.shader.internal.code.ShaderOp.INT_EQUAL;
import static kinora.engine.shader.internal.code.ShaderOp.INT_LESS;
import static kinora.engine.shader.internal.code.ShaderOp.INT_MULTIPLY;
import static kinora.engine.shader.internal.code.ShaderOp.INT_SHIFT_RIGHT;
import static kinora.engine.shader.internal.code.ShaderOp.INT_SUBTRACT;
import static kinora.engine.shader.internal.code.ShaderOp.LESS;
import static kinora.engine.shader.internal.code.ShaderOp.LESS_OR_EQUAL;
import static kinora.engine.shader.internal.code.ShaderOp.LOG2;
import static kinora.engine.shader.internal.code.ShaderOp.MAX;
import static kinora.engine.shader.internal.code.ShaderOp.MIN;
import static kinora.engine.shader.internal.code.ShaderOp.MULTIPLY;
import static kinora.engine.shader.internal.code.ShaderOp.NEGATE;
import static kinora.engine.shader.internal.code.ShaderOp.NOT;
import static kinora.engine.shader.internal.code.ShaderOp.OR;
import static kinora.engine.shader.internal.code.ShaderOp.PIXEL_X;
import static kinora.engine.shader.internal.code.ShaderOp.PIXEL_Y;
import static kinora.engine.shader.internal.code.ShaderOp.SAMPLE;
import static kinora.engine.shader.internal.code.ShaderOp.SHIFT_LEFT;
import static kinora.engine.shader.internal.code.ShaderOp.SIN;
import static kinora.engine.shader.internal.code.ShaderOp.SQRT;
import static kinora.engine.shader.internal.code.ShaderOp.SUBTRACT;
import static kinora.engine.shader.internal.code.ShaderOp.TO_FLOAT;
import static kinora.engine.shader.internal.code.ShaderOp.TO_INT;
import static kinora.engine.shader.internal.code.ShaderOp.UINT_DIVIDE;
import static kinora.engine.shader.internal.code.ShaderOp.UINT_SHIFT_RIGHT;
import static kinora.engine.shader.internal.code.ValueKind.BOOL;
import static kinora.engine.shader.internal.code.ValueKind.FLOAT;
import static kinora.engine.shader.internal.code.ValueKind.INT;
import static kinora.engine.shader.internal.code.ValueKind.TEXEL;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import kinora.engine.shader.internal.code.CodeBuilder;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.ValueKind;
import kinora.engine.shader.internal.code.Variable;

/**
 * A seeded program of every operation and step, on floats as awkward as can be. Its colour is a
 * hash, so that one wrong bit shows. Many of its values and variables are the same for all pixels.
 */
final class RandomCode {
  /** The words that it reads start here, and there are eight. */
  static final int FIRST_WORD = 40;

  static final float[] NUMBERS = {
    0,
    -0f,
    1,
    -1,
    0.5f,
    -0.5f,
    2,
    3,
    0.1f,
    -7.25f,
    127.6f,
    -130,
    1e-3f,
    1e-39f,
    8388607.5f,
    -3e9f,
    1e30f,
    Float.POSITIVE_INFINITY,
    Float.NaN
  };

  private static final SourcePlace PLACE = new SourcePlace(1, 1);
  private static final List<ValueKind> KINDS = List.of(FLOAT, FLOAT, INT, BOOL);

  private final Random random;
  private final CodeBuilder code = new CodeBuilder();
  private final List<Variable> variables = new ArrayList<>();
  private final List<Value> known = new ArrayList<>();
  private final Variable hash = code.variable(INT, 1, PLACE);
  private final Variable table = code.table(INT, new int[] {7, -1, 0, 1 << 31}, PLACE);

  /** Whether the expression being made leaves out the pixel. */
  private boolean plain;

  private RandomCode(long seed) {
    random = new Random(seed * 7919);
  }

  static ShaderCode of(long seed) {
    return new RandomCode(seed).program();
  }

  private ShaderCode program() {
    for (int i = 0; i < 12; i++) {
      variables.add(code.variable(KINDS.get(i % 4), i < 9 ? 1 : 4, PLACE));
    }
    steps(14, 3, false);
    variables.stream().filter(any -> random.nextInt(3) == 0).forEach(last -> mix(code.load(last)));
    Value bits = code.load(hash);
    List<Value> color =
        IntStream.range(0, 4)
            .mapToObj(
                i -> {
                  Value level =
                      code.op(
                          BIT_AND,
                          code.op(UINT_SHIFT_RIGHT, bits, code.integer(8 * i)),
                          code.integer(255));
                  return code.op(MULTIPLY, code.op(TO_FLOAT, level), code.real(1 / 255.0));
                })
            .toList();
    return code.finish(color);
  }

  private void steps(int most, int depth, boolean mayLeave) {
    for (int i = random.nextInt(most / 2, most + 1); i > 0 && !code.hasJumped(); i--) {
      plain = random.nextInt(3) == 0;
      int choice = random.nextInt(depth > 0 ? 11 : 6);
      switch (choice) {
        case 0, 1 -> mix(value(pick(KINDS), 3));
        case 2, 3, 4 -> store(pick(variables));
        case 5 -> known.add(value(pick(KINDS), 2));
        case 6, 7, 8 -> code.branch(value(BOOL, 2), arm(depth, mayLeave), arm(depth, mayLeave));
        case 9 -> code.once(block(() -> steps(5, depth - 1, true)));
        default -> loop(depth);
      }
    }
  }

  private void store(Variable variable) {
    // Only in branches that part lanes do the first few come to vary.
    plain |= variable.id < 6;
    code.store(variable, index(variable.length), value(variable.kind, 2));
  }

  private List<ShaderStep> arm(int depth, boolean mayLeave) {
    return block(
        () -> {
          steps(random.nextInt(4), depth - 1, mayLeave);
          int ending = random.nextInt(40);
          if (ending < 12 && mayLeave) {
            code.leave();
          } else if (ending == 39 && depth < 3) {
            code.discard(false, PLACE);
          }
        });
  }

  private void loop(int depth) {
    Variable turns = code.variable(INT, 1, PLACE);
    code.store(turns, code.integer(0));
    Value end = index(4);
    code.loop(
        block(
            () -> {
              Value turn = code.load(turns);
              known.add(turn);
              code.leaveIf(code.op(INT_LESS, end, turn));
              code.store(turns, code.op(INT_ADD, turn, code.integer(1)));
              steps(5, depth - 1, true);
            }),
        4,
        PLACE);
    if (random.nextBoolean()) {
      mix(code.load(turns));
    }
  }

  private List<ShaderStep> block(Runnable content) {
    int outer = known.size();
    code.open();
    content.run();
    known.subList(outer, known.size()).clear();
    return code.close();
  }

  private void mix(Value value) {
    Value bits =
        switch (value.kind) {
          case FLOAT -> code.op(FLOAT_TO_BITS, value);
          case BOOL -> code.select(value, code.integer(3), code.integer(5));
          default -> value;
        };
    Value mixed =
        code.op(INT_MULTIPLY, code.op(BIT_XOR, code.load(hash), bits), code.integer(0x9E3779B1));
    code.store(hash, code.op(INT_ADD, mixed, code.op(UINT_SHIFT_RIGHT, mixed, code.integer(15))));
  }

  private Value index(int length) {
    return length == 1
        ? code.integer(0)
        : code.op(BIT_AND, value(INT, 1), code.integer(length - 1));
  }

  private Value value(ValueKind kind, int depth) {
    int choice = random.nextInt(12);
    if (depth == 0 || choice == 0) {
      return leaf(kind);
    } else if (choice == 1) {
      return code.select(value(BOOL, depth - 1), value(kind, depth - 1), value(kind, depth - 1));
    } else if (choice == 2) {
      Variable variable = pick(variables.stream().filter(each -> each.kind == kind).toList());
      return code.load(variable, index(variable.length));
    }
    return kind == FLOAT ? real(depth - 1) : kind == INT ? whole(depth - 1) : truth(depth - 1);
  }

  private Value leaf(ValueKind kind) {
    List<Value> reusable = known.stream().filter(value -> value.kind == kind).toList();
    int choice = random.nextInt(plain ? 4 : 8);
    if (choice == 0 && !reusable.isEmpty()) {
      return pick(reusable);
    } else if (choice == 1) {
      return code.load(variables.get(KINDS.indexOf(kind) + (plain ? 0 : 4)));
    } else if (kind == BOOL) {
      return code.op(LESS, leaf(FLOAT), leaf(FLOAT));
    } else if (choice == 2) {
      return code.uniform(
          kind,
          code.op(
              INT_ADD,
              random.nextInt(4) == 0 ? index(8) : code.integer(3),
              code.integer(FIRST_WORD)));
    } else if (choice < 4) {
      return kind == INT
          ? code.integer(random.nextInt(-2, 40))
          : code.real(NUMBERS[random.nextInt(random.nextBoolean() ? 10 : NUMBERS.length)]);
    }
    Value place = code.op(ADD, code.op(pick(List.of(PIXEL_X, PIXEL_Y))), code.real(-6.5));
    return kind == INT ? code.op(TO_INT, place) : place;
  }

  private Value real(int depth) {
    Value x = value(FLOAT, depth);
    return switch (random.nextInt(16)) {
      case 0, 1 -> code.op(pick(List.of(NEGATE, ABS, FLOOR, SIN, COS, EXP2, NEGATE)), x);
      case 2 ->
          code.op(
              pick(List.of(SQRT, LOG2)),
              random.nextBoolean() ? code.op(ABS, x) : code.op(MAX, code.real(0), x));
      case 3 -> code.op(SUBTRACT, x, code.op(FLOOR, x));
      case 4 -> code.op(MIN, leaf(FLOAT), code.op(MAX, leaf(FLOAT), x));
      case 5 -> code.op(pick(List.of(TO_FLOAT, TO_FLOAT, BITS_TO_FLOAT)), value(INT, depth));
      case 6 ->
          code.op(
              CHANNEL,
              FLOAT,
              random.nextInt(4),
              code.op(SAMPLE, TEXEL, random.nextInt(4), x, value(FLOAT, depth)));
      case 7, 8 -> code.op(pick(List.of(DIVIDE, MIN, MAX)), x, value(FLOAT, depth));
      default -> code.op(pick(List.of(ADD, SUBTRACT, MULTIPLY)), x, value(FLOAT, depth));
    };
  }

  private Value whole(int depth) {
    return switch (random.nextInt(8)) {
      case 0 ->
          code.op(
              TO_INT,
              code.op(
                  MIN,
                  code.real(0x1p31 - 128),
                  code.op(MAX, code.real(-0x1p31), value(FLOAT, depth))));
      case 1 -> code.op(FLOAT_TO_BITS, value(FLOAT, depth));
      case 2 -> code.load(table, index(4));
      default -> {
        List<ShaderOp> ops =
            List.of(
                INT_ADD,
                INT_SUBTRACT,
                INT_MULTIPLY,
                UINT_DIVIDE,
                BIT_AND,
                BIT_OR,
                BIT_XOR,
                SHIFT_LEFT,
                INT_SHIFT_RIGHT,
                UINT_SHIFT_RIGHT);
        yield code.op(pick(ops), value(INT, depth), value(INT, depth));
      }
    };
  }

  private Value truth(int depth) {
    return switch (random.nextInt(6)) {
      case 0 -> code.op(NOT, value(BOOL, depth));
      case 1 -> code.op(pick(List.of(AND, OR)), value(BOOL, depth), value(BOOL, depth));
      case 2 -> code.op(pick(List.of(INT_LESS, INT_EQUAL)), value(INT, depth), value(INT, depth));
      default ->
          code.op(
              pick(List.of(LESS, LESS, LESS_OR_EQUAL, EQUAL)),
              value(FLOAT, depth),
              value(FLOAT, depth));
    };
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
