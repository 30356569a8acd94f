package kinora.engine.shader.internal.translation;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import kinora.engine.shader.internal.code.DrawWords;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Uniform;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.type.GlslType;
import kinora.engine.shader.internal.type.TypedValue;
import org.jspecify.annotations.Nullable;

/** Gives each uniform its words, and each sampler its slot. */
final class UniformLayout {
  final Map<String, Uniform> byName = new LinkedHashMap<>();
  private final Map<Integer, Uniform> samplersByWord = new HashMap<>();
  private final int[] words = new int[DrawWords.COUNT + ShaderLimits.NUMBERS];
  private int used = DrawWords.COUNT;

  /**
   * Adds a uniform, with the constant that it starts as if it has one, and returns its first word.
   */
  int add(String name, GlslType type, @Nullable TypedValue start, SourcePlace place) {
    int first = used;
    used += type.size;
    if (used > words.length) {
      throw place.error("the uniforms hold more than " + ShaderLimits.NUMBERS + " numbers in all");
    }
    for (int i = 0; start != null && i < type.size; i++) {
      words[first + i] = start.at(i).immediate;
    }
    name(name, type, first, place);
    return first;
  }

  private void name(String name, GlslType type, int word, SourcePlace place) {
    GlslType leaf = type;
    while (leaf.isArray()) {
      leaf = leaf.element();
    }
    if (name.length() > ShaderLimits.NAME_CHARACTERS) {
      throw place.error(
          "a uniform's name may have " + ShaderLimits.NAME_CHARACTERS + " characters");
    } else if (leaf.isPlain()) {
      byName.put(
          name,
          new Uniform(
              name, type.name, Uniform.Holds.valueOf(leaf.base.name()), word, type.size, -1));
    } else if (type.isArray()) {
      for (int i = 0; i < type.length(); i++) {
        name(name + "[" + i + "]", type.element(), word + i * type.element().size, place);
      }
    } else if (type.is(GlslType.SAMPLER)) {
      if (samplers() == ShaderLimits.SAMPLERS) {
        throw place.error("a shader may have " + ShaderLimits.SAMPLERS + " samplers");
      }
      var sampler = new Uniform(name, type.name, Uniform.Holds.SAMPLER, word, 0, samplers());
      byName.put(name, sampler);
      samplersByWord.put(word, sampler);
    } else {
      type.fields.forEach(
          field -> name(name + "." + field.name(), field.type(), word + field.start(), place));
    }
  }

  /** Returns the uniform from which a sampler's value came. */
  Uniform sampler(TypedValue value, SourcePlace place) {
    Value width = value.at(0);
    boolean known = width.op == ShaderOp.UNIFORM && width.argument(0).isConstant();
    Uniform sampler = known ? samplersByWord.get(width.argument(0).immediate) : null;
    if (sampler == null) {
      throw place.error(
          "a sampler cannot be chosen as the shader runs; use an if, or a constant index");
    }
    return sampler;
  }

  int samplers() {
    return samplersByWord.size();
  }

  /** Returns whole groups of four, as a GPU reads them. */
  int[] words() {
    return Arrays.copyOf(words, used + 3 & ~3);
  }
}
