package kinora.engine.shader.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kinora.engine.shader.fuzz.FormRules.require;

import java.util.Arrays;
import java.util.regex.Pattern;
import kinora.engine.shader.internal.ShaderCompiler;
import kinora.engine.shader.internal.code.DrawWords;
import kinora.engine.shader.internal.code.PixelInterpreter;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.ShaderProgram;
import kinora.engine.shader.internal.code.Texels;
import kinora.engine.shader.internal.code.Uniform;
import kinora.engine.shader.internal.text.GlslParser;
import kinora.engine.shader.internal.translation.SourceTranslator;

/**
 * Jazzer's targets, which {@code .ci/fuzz-shaders} runs. A source must be refused with its place,
 * or give a program that keeps the form's rules and draws what it drew before the passes.
 */
public final class ShaderFuzzer {
  private static final Pattern REFUSAL =
      Pattern.compile("(?s)line [1-9]\\d*, column [1-9]\\d*: .+");

  /** The guard lets the last turn finish, and does not charge for its own steps. */
  private static final int MOST_STEPS = 4 * ShaderLimits.LOOP_STEPS;

  private static final int MOST_PLAIN_STEPS = 100_000;

  /** How far a source got. */
  enum Outcome {
    REFUSED,
    RAN,
    COMPARED
  }

  /** Takes the bytes as a source. */
  public static final class Text {
    private Text() {}

    public static void fuzzerTestOneInput(byte[] input) {
      check(new String(input, UTF_8));
    }
  }

  /** Takes the bytes as choices in a grammar. */
  public static final class Grammar {
    private Grammar() {}

    public static void fuzzerTestOneInput(byte[] input) {
      String source = GrammarShader.source(input);
      try {
        check(source);
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError(source, e);
      }
    }
  }

  private ShaderFuzzer() {}

  static Outcome check(String source) {
    ShaderProgram program;
    try {
      program = ShaderCompiler.compile(source);
    } catch (IllegalArgumentException e) {
      if (!REFUSAL.matcher(String.valueOf(e.getMessage())).matches()) {
        throw e;
      }
      return Outcome.REFUSED;
    }
    FormRules.check(program);
    ShaderCode plain = SourceTranslator.translate(GlslParser.parse(source)).code;
    boolean first = compare(program, plain, 1);
    boolean second = compare(program, plain, 6);
    return first && second ? Outcome.COMPARED : Outcome.RAN;
  }

  /** Runs a pixel, and returns whether the program with no passes had a colour to hold it to. */
  private static boolean compare(ShaderProgram program, ShaderCode plain, int column) {
    int[] words = words(program, column);
    Texels texture = texture();
    var finished = new WatchedPixel(program.code, words, texture, column, MOST_STEPS);
    require(!finished.unfinished, "every loop ends");
    var textures = new Texels[program.samplers];
    Arrays.fill(textures, texture);
    var interpreter = new PixelInterpreter(program.code, words, textures);
    require(interpreter.shade(column, 0) == finished.color, "the interpreter draws the program");
    var before = new WatchedPixel(plain, words, texture, column, MOST_PLAIN_STEPS);
    boolean settled = !before.unfinished && !before.unsettled && interpreter.runaway() == null;
    require(!settled || before.color == finished.color, "the passes keep the colour");
    return settled;
  }

  /** Returns the words of a draw of 8 by 1 pixels, with uniforms that vary by a number. */
  private static int[] words(ShaderProgram program, int variant) {
    int[] words = program.words.clone();
    Arrays.fill(words, 0, DrawWords.COUNT, Float.floatToRawIntBits(1));
    words[DrawWords.UV] = Float.floatToRawIntBits(1f / 8);
    words[DrawWords.UV + 1] = words[DrawWords.UV + 2] = words[DrawWords.SMOOTHED] = 0;
    for (Uniform uniform : program.uniforms.values()) {
      boolean sampler = uniform.holds() == Uniform.Holds.SAMPLER;
      for (int i = 0; i < (sampler ? 2 : uniform.count()); i++) {
        words[uniform.word() + i] =
            switch (uniform.holds()) {
              case SAMPLER -> Float.floatToRawIntBits(2);
              case FLOAT -> Float.floatToRawIntBits(0.3f * (float) (variant - i));
              case BOOL -> variant & 1;
              case INT, UINT -> variant + i;
            };
      }
    }
    return words;
  }

  private static Texels texture() {
    var texture = new Texels();
    texture.pixels = new int[] {0xFFFF2000, 0x80104080, 0, 0xFF30C060};
    texture.stride = texture.width = texture.height = 2;
    texture.linear = true;
    return texture;
  }
}
