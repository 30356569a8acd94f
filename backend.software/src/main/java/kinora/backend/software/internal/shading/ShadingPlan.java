package kinora.backend.software.internal.shading;

import java.util.BitSet;
import java.util.List;
import kinora.engine.shader.internal.code.DrawWords;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.pass.Rewriter;
import org.jspecify.annotations.Nullable;

/** A program and what is known of it, from which each thread assembles its own calls. */
public final class ShadingPlan {
  final ShaderCode code;
  final Divergence divergence;

  /** How often each value is used by what is needed. */
  private final int[] uses;

  /** For each value, a user that is a value of the same block, if there is one. */
  private final @Nullable Value[] users;

  /** For each sample, a bit for each channel that is used. */
  private final byte[] channels;

  /** Plans for draws whose edges are smoothed, or for those whose edges are not. */
  public ShadingPlan(ShaderCode general, boolean smoothed) {
    code = new Settling(general, smoothed).run();
    divergence = new Divergence(code);
    uses = new int[code.values()];
    users = new Value[code.values()];
    channels = new byte[code.values()];
    code.color().forEach(this::use);
    countUses(code.body());
  }

  boolean isUsed(Value value) {
    return uses[value.id] > 0;
  }

  int channels(Value sample) {
    return channels[sample.id];
  }

  /**
   * Returns the value of the same block that alone uses another, and only once, if there is one.
   */
  @Nullable Value onlyUser(Value value) {
    return uses[value.id] == 1 ? users[value.id] : null;
  }

  private void countUses(List<ShaderStep> block) {
    for (int i = block.size() - 1; i >= 0; i--) {
      ShaderStep step = block.get(i);
      step.blocks().forEach(this::countUses);
      if (step instanceof Value value && isUsed(value)) {
        if (value.op == ShaderOp.CHANNEL) {
          channels[value.argument(0).id] |= (byte) (1 << value.immediate);
        }
        for (int argument = 0; argument < value.arity(); argument++) {
          use(value.argument(argument));
        }
      } else if (step instanceof ShaderStep.Store store) {
        use(store.index());
        use(store.value());
      } else if (step instanceof ShaderStep.Branch branch) {
        use(branch.condition());
      }
    }
    findUsers(block);
  }

  private void findUsers(List<ShaderStep> block) {
    var own = new BitSet();
    for (ShaderStep step : block) {
      if (step instanceof Value value && isUsed(value)) {
        own.set(value.id);
        for (int i = 0; i < value.arity(); i++) {
          if (own.get(value.argument(i).id)) {
            users[value.argument(i).id] = value;
          }
        }
      }
    }
  }

  private void use(Value value) {
    uses[value.id]++;
  }

  /** Makes the word that tells of smoothing a constant. */
  private static final class Settling extends Rewriter {
    private final boolean smoothed;

    Settling(ShaderCode source, boolean smoothed) {
      super(source);
      this.smoothed = smoothed;
    }

    @Override
    protected Value compute(Value value) {
      return value.op == ShaderOp.UNIFORM && value.argument(0).is(DrawWords.SMOOTHED)
          ? code.real(smoothed ? 1 : 0)
          : super.compute(value);
    }
  }
}
