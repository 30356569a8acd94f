package kinora.engine.shader.internal.code;

import java.util.Arrays;
import java.util.List;
import kinora.engine.shader.internal.code.ShaderStep.Branch;
import kinora.engine.shader.internal.code.ShaderStep.Break;
import kinora.engine.shader.internal.code.ShaderStep.Discard;
import kinora.engine.shader.internal.code.ShaderStep.Loop;
import kinora.engine.shader.internal.code.ShaderStep.Once;
import kinora.engine.shader.internal.code.ShaderStep.Store;
import org.jspecify.annotations.Nullable;

/** Runs a program for one pixel at a time. It is slow, and is what a backend must agree with. */
public final class PixelInterpreter {
  private final ShaderCode code;
  private final int[] words;
  private final Texels[] textures;
  private final int[] registers;
  private final float[] texels;
  private final int[][] memory;
  private float x;
  private float y;
  private long steps;
  private @Nullable Discard discarded;

  /** Reads a draw's words and textures, which may be changed between pixels. */
  public PixelInterpreter(ShaderCode code, int[] words, Texels[] textures) {
    this.code = code;
    this.words = words;
    this.textures = textures;
    registers = new int[code.values()];
    texels = new float[4 * code.values()];
    memory = new int[code.variables().size()][];
    for (Variable variable : code.variables()) {
      memory[variable.id] = variable.isTable() ? variable.table : new int[variable.length];
    }
  }

  /** Returns the premultiplied {@code 0xAARRGGBB} of a pixel, counted from the extent's corner. */
  public int shade(int column, int row) {
    x = (float) column + 0.5f;
    y = (float) row + 0.5f;
    discarded = null;
    for (Variable variable : code.variables()) {
      if (!variable.isTable()) {
        Arrays.fill(memory[variable.id], 0);
      }
    }
    return run(code.body()) ? level(3) << 24 | level(0) << 16 | level(1) << 8 | level(2) : 0;
  }

  /** Returns the steps that all pixels so far have taken. */
  public long steps() {
    return steps;
  }

  /** Returns the loop that passed the limit in the last pixel, if one did. */
  public @Nullable SourcePlace runaway() {
    return discarded != null && discarded.runaway() ? discarded.place() : null;
  }

  private int level(int channel) {
    return (int) Math.rint(Float.intBitsToFloat(bits(code.color().get(channel))) * 255);
  }

  /** Returns whether the block reached its end. */
  private boolean run(List<ShaderStep> block) {
    for (int i = 0; i < block.size(); i++) {
      ShaderStep step = block.get(i);
      steps++;
      if (step instanceof Value value) {
        registers[value.id] = compute(value);
      } else if (step instanceof Store store) {
        memory[store.variable().id][bits(store.index())] = bits(store.value());
      } else if (!control(step)) {
        return false;
      }
    }
    return true;
  }

  private boolean control(ShaderStep step) {
    if (step instanceof Branch branch) {
      return run(bits(branch.condition()) != 0 ? branch.then() : branch.otherwise());
    } else if (step instanceof Loop loop) {
      boolean again = true;
      while (again) {
        again = run(loop.body());
      }
    } else if (step instanceof Once once) {
      run(once.body());
    } else if (step instanceof Discard discard) {
      discarded = discard;
    }
    return discarded == null && !(step instanceof Break);
  }

  private int compute(Value value) {
    int a = argument(value, 0);
    int b = argument(value, 1);
    return switch (value.op) {
      case PIXEL_X -> Float.floatToRawIntBits(x);
      case PIXEL_Y -> Float.floatToRawIntBits(y);
      case UNIFORM -> words[a];
      case LOAD -> memory[value.variable().id][a];
      case SAMPLE -> {
        int at = 4 * value.id;
        textures[value.immediate].sample(
            Float.intBitsToFloat(a), Float.intBitsToFloat(b), texels, at);
        yield at;
      }
      case CHANNEL -> Float.floatToRawIntBits(texels[a + value.immediate]);
      default -> OpResults.of(value.op, a, b, argument(value, 2));
    };
  }

  private int argument(Value value, int index) {
    return index < value.arity() ? bits(value.argument(index)) : 0;
  }

  private int bits(Value value) {
    return value.isConstant() ? value.immediate : registers[value.id];
  }
}
