package kinora.engine.shader.internal;

import kinora.engine.shader.internal.code.ShaderProgram;
import kinora.engine.shader.internal.pass.Passes;
import kinora.engine.shader.internal.text.GlslParser;
import kinora.engine.shader.internal.translation.SourceTranslator;

/** The way from a game's GLSL to a program: text, syntax, steps, and then passes over those. */
public final class ShaderCompiler {
  private ShaderCompiler() {}

  /**
   * Compiles a source.
   *
   * @throws IllegalArgumentException with the line, the column and the cause of the first mistake
   */
  public static ShaderProgram compile(String source) {
    var plain = SourceTranslator.translate(GlslParser.parse(source));
    return Passes.finish(plain.code, plain.entry, plain.uniforms, plain.words, plain.samplers);
  }
}
