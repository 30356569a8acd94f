package kinora.engine.shader.fuzz;

import static kinora.engine.shader.fuzz.FormRules.require;

import java.util.List;
import kinora.engine.shader.internal.code.OpResults;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.Texels;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.ValueKind;

/** One pixel of a program, with or without its passes, which is held to the form as it runs. */
final class WatchedPixel {
  /** Whether it ran out of steps. */
  boolean unfinished;

  /** Whether it met something that the passes need not keep: infinity, NaN or a derivative. */
  boolean unsettled;

  /** The premultiplied {@code 0xAARRGGBB}. */
  int color;

  private final int[] words;
  private final Texels texture;
  private final int[] registers;
  private final int[][] memory;
  private final float[] texels;
  private final int column;
  private int steps;
  private boolean ended;

  /** Runs a pixel of the top row, for at most a number of steps. */
  WatchedPixel(ShaderCode code, int[] words, Texels texture, int column, int steps) {
    this.words = words;
    this.texture = texture;
    this.column = column;
    this.steps = steps;
    registers = new int[code.values()];
    texels = new float[4 * code.values()];
    memory =
        code.variables().stream()
            .map(each -> each.isTable() ? each.table : new int[each.length])
            .toArray(int[][]::new);
    if (run(code.body())) {
      for (int channel : new int[] {3, 0, 1, 2}) {
        float level = Float.intBitsToFloat(bits(code.color().get(channel)));
        require(level >= 0 && level <= 1, "a colour is from 0 to 1");
        color = color << 8 | (int) Math.rint(level * 255);
      }
    }
  }

  /** Returns whether the block reached its end. */
  private boolean run(List<ShaderStep> block) {
    steps -= 1 + block.size();
    unfinished |= steps < 0;
    ended |= unfinished;
    for (int i = 0; i < block.size() && !ended; i++) {
      ShaderStep step = block.get(i);
      if (step instanceof Value value) {
        registers[value.id] = compute(value);
      } else if (step instanceof ShaderStep.Store store) {
        memory[store.variable().id][bits(store.index())] = bits(store.value());
      } else if (step instanceof ShaderStep.Branch branch) {
        if (!run(bits(branch.condition()) != 0 ? branch.then() : branch.otherwise())) {
          return false;
        }
      } else if (step instanceof ShaderStep.Loop loop) {
        for (int turns = 1; run(loop.body()); turns++) {
          require(turns <= loop.turns(), "a loop keeps to its count");
        }
      } else if (step instanceof ShaderStep.Once once) {
        run(once.body());
      } else {
        ended = step instanceof ShaderStep.Discard;
        return false;
      }
    }
    return !ended;
  }

  private int compute(Value value) {
    int a = argument(value, 0);
    int b = argument(value, 1);
    float x = Float.intBitsToFloat(a);
    require(value.op != ShaderOp.TO_INT || (x >= -0x1p31f && x < 0x1p31f), "a float fits its int");
    // The sign of a zero is not kept either.
    unsettled |= value.op == ShaderOp.FLOAT_TO_BITS && x == 0;
    return switch (value.op) {
      case PIXEL_X -> Float.floatToRawIntBits((float) column + 0.5f);
      case PIXEL_Y -> Float.floatToRawIntBits(0.5f);
      case UNIFORM -> words[a];
      case LOAD -> memory[value.variable().id][a];
      case SAMPLE -> {
        texture.sample(x, Float.intBitsToFloat(b), texels, 4 * value.id);
        yield 4 * value.id;
      }
      case CHANNEL -> Float.floatToRawIntBits(texels[a + value.immediate]);
      case CHANGE_X, CHANGE_Y -> {
        unsettled = true;
        yield 0;
      }
      default -> OpResults.of(value.op, a, b, argument(value, 2));
    };
  }

  private int argument(Value value, int index) {
    return index < value.arity() ? bits(value.argument(index)) : 0;
  }

  private int bits(Value value) {
    int bits = value.isConstant() ? value.immediate : registers[value.id];
    unsettled |= value.kind == ValueKind.FLOAT && !Float.isFinite(Float.intBitsToFloat(bits));
    return bits;
  }
}
