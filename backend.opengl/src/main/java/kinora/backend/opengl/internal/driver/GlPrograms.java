package kinora.backend.opengl.internal.driver;

import java.util.IdentityHashMap;
import java.util.List;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.backend.gpu.internal.driver.Program;
import kinora.engine.api.backend.BackendException;

/** The programs of one context, each compiled when it is first needed. */
final class GlPrograms implements AutoCloseable {
  // The texture units, in the order of the samplers' names.
  static final int NEAREST = 0;
  static final int LINEAR = 1;
  static final int OTHER = 2;
  static final int DATA = 3;

  /** A unit that no shader reads, on which a texture is changed. */
  static final int SPARE = 4;

  /** The first of the units that a game's shader samples. */
  static final int FIRST_SLOT = 5;

  private static final List<String> SAMPLERS = List.of("nearest", "linear", "other", "frameData");

  private static final String DESKTOP =
      """
      #version 330 core
      #define EVENLY noperspective
      """;

  private static final String ES =
      """
      #version 300 es
      precision highp float;
      precision highp int;
      precision highp sampler2DArray;
      precision highp usampler2D;
      #define EVENLY
      """;

  private static final String BOTH =
      """
      #define VERTEX gl_VertexID
      #define AT(n)
      uniform ivec4 constants[4];
      uniform usampler2D frameData;
      uvec4 wordsAt(int at) {
        return texelFetch(frameData, ivec2(at & ((1 << ROW_BITS) - 1), at >> ROW_BITS), 0);
      }
      """;

  private static final String FRAGMENT =
      """
      #define SLOT(n)
      uniform sampler2DArray nearest;
      uniform sampler2DArray linear;
      uniform sampler2DArray other;
      out vec4 result;
      """;

  private final Gl gl;
  private final GlErrors errors;
  private final IdentityHashMap<Program, Linked> linked = new IdentityHashMap<>();

  /** A program's name in the context, and the location of its constants. */
  record Linked(int name, int constants) {}

  GlPrograms(Gl gl, GlErrors errors) {
    this.gl = gl;
    this.errors = errors;
  }

  /** Returns a program, which may have become the one in use. */
  Linked get(Program program) {
    Linked known = linked.get(program);
    if (known == null) {
      known = link(program);
      linked.put(program, known);
    }
    return known;
  }

  /** Frees a program, which OpenGL keeps for as long as the device needs it. */
  void delete(Program program) {
    Linked known = linked.remove(program);
    if (known != null) {
      gl.deleteProgram(known.name);
    }
  }

  @Override
  public void close() {
    linked.values().forEach(program -> gl.deleteProgram(program.name));
  }

  private Linked link(Program program) {
    String prelude =
        (gl.isEs() ? ES : DESKTOP)
            + ("const int VARIANT = " + program.variant() + ";\n")
            + ("const int ROW_BITS = " + DataTextures.WIDTH_BITS + ";\n")
            + BOTH;
    String fragmentSource = prelude + FRAGMENT + program.source(Program.Stage.FRAG);
    int name = gl.createProgram();
    int vertex = attach(name, Gl.VERTEX_SHADER, prelude + program.source(Program.Stage.VERT));
    int fragment = attach(name, Gl.FRAGMENT_SHADER, fragmentSource);
    gl.linkProgram(name);
    try {
      if (!gl.isLinked(name)) {
        errors.checkLoss("compile a shader");
        String log =
            gl.getShaderInfoLog(vertex)
                + gl.getShaderInfoLog(fragment)
                + gl.getProgramInfoLog(name);
        gl.deleteProgram(name);
        throw new BackendException(
            "OpenGL could not compile the shader " + program.shaders() + ": " + log.strip());
      }
    } finally {
      gl.deleteShader(vertex);
      gl.deleteShader(fragment);
    }
    gl.useProgram(name);
    for (int unit = 0; unit < SAMPLERS.size(); unit++) {
      gl.uniform1i(gl.getUniformLocation(name, SAMPLERS.get(unit)), unit);
    }
    for (int slot = 0; program.isShaded() && slot < GpuDriver.SLOTS; slot++) {
      gl.uniform1i(gl.getUniformLocation(name, "image" + slot), FIRST_SLOT + slot);
    }
    return new Linked(name, gl.getUniformLocation(name, "constants"));
  }

  private int attach(int program, int stage, String source) {
    int shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  }
}
