package kinora.engine.api.internal.shader;

import java.util.HashMap;
import java.util.Map;
import kinora.engine.shader.internal.code.ShaderProgram;
import kinora.engine.shader.internal.code.Uniform;
import org.jspecify.annotations.Nullable;

/** The program that all shaders made from one source share, and that a hot reload replaces. */
final class ShaderVersions {
  final String origin;
  ShaderProgram program;
  boolean warned;

  /** The game was not written for a mod's shader, which therefore ignores what it does not take. */
  boolean inMod;

  /** What earlier versions declared. The game's code goes on setting those. */
  private Map<String, Uniform> earlier = Map.of();

  ShaderVersions(ShaderProgram program, String origin) {
    this.program = program;
    this.origin = origin;
  }

  void replace(ShaderVersions next) {
    Map<String, Uniform> all = new HashMap<>(program.uniforms);
    all.putAll(earlier);
    earlier = all;
    program = next.program;
    inMod |= next.inMod;
    warned = false;
  }

  /** Returns a uniform as it was first declared, if it was before a reload. */
  @Nullable Uniform original(String name) {
    return earlier.get(name);
  }
}
